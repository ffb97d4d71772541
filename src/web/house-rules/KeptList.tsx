import { Trash2, Undo2 } from "lucide-react";
import { useState } from "react";
import type { HouseRule } from "../../text/house-rule.ts";
import { bilingual } from "../../text/language.ts";
import type { RuleScreens } from "../match/screens.ts";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { Fold } from "../ui/Page.tsx";
import styles from "./house-rules.module.css";
import { useKeptRules } from "./kept.ts";
import { sampleOf } from "./lineup.ts";
import { RuleLines } from "./RuleLines.tsx";
import { ShareButtons } from "./ShareButtons.tsx";

const WORDS = bilingual(
  {
    none: "この形式のルールは、まだ保存されていません。",
    use: "使う",
    useOf: (name: string) => `${name}を使う`,
    details: "内容と共有",
    remove: (name: string) => `${name}を削除`,
    removed: (name: string) => `「${name}」を削除しました。`,
    undo: "元に戻す",
  },
  {
    none: "No rule is kept for this rule set yet.",
    use: "Use",
    useOf: (name) => `Use ${name}`,
    details: "Read or share it",
    remove: (name) => `Delete ${name}`,
    removed: (name) => `"${name}" is deleted.`,
    undo: "Undo",
  },
);

function Details({ screens, rule }: { readonly screens: RuleScreens; readonly rule: HouseRule }) {
  const sample = sampleOf(screens, rule, useLanguage());
  return (
    <>
      {sample.ok && <RuleLines rules={screens.rules} settings={sample.value} />}
      <ShareButtons screens={screens} rule={rule} />
    </>
  );
}

export function KeptList({ screens, onUse }: { readonly screens: RuleScreens; onUse(rule: HouseRule): void }) {
  const words = useWords(WORDS);
  const kept = useKeptRules(screens.rules.id);
  const [removed, setRemoved] = useState<HouseRule>();
  const remove = (rule: HouseRule) => {
    kept.remove(rule.name);
    setRemoved(rule);
  };
  return (
    <>
      {removed && !kept.copyOf(removed) && (
        <Notice>
          <span className={styles.name}>{words.removed(removed.name)}</span>
          <Button size="small" icon={Undo2} onClick={() => kept.takeIn(removed)}>
            {words.undo}
          </Button>
        </Notice>
      )}
      {kept.all.length === 0 ? (
        <p className="muted">{words.none}</p>
      ) : (
        <ul className={`plain-list ${styles.kept}`}>
          {kept.all.toReversed().map((rule) => (
            <li key={rule.name} className="stack">
              <div className={styles.head}>
                <b className={styles.name}>{rule.name}</b>
                <Button size="small" aria-label={words.useOf(rule.name)} onClick={() => onUse(rule)}>
                  {words.use}
                </Button>
                <Button size="small" variant="quiet" icon={Trash2} iconOnly onClick={() => remove(rule)}>
                  {words.remove(rule.name)}
                </Button>
              </div>
              <Fold title={words.details}>
                <Details screens={screens} rule={rule} />
              </Fold>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
