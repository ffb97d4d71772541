import { FolderOpen, Share2, Undo2 } from "lucide-react";
import { useEffectEvent, useLayoutEffect, useMemo, useState } from "react";
import { sameJson } from "../../match/patch.ts";
import { type HouseRule, houseRuleOf } from "../../text/house-rule.ts";
import { bilingual } from "../../text/language.ts";
import type { Lineup, RuleScreens } from "../match/screens.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { toast } from "../ui/toast.tsx";
import { takeArriving } from "./arriving.ts";
import styles from "./house-rules.module.css";
import { KeptList } from "./KeptList.tsx";
import { playAlike, useKeptRules } from "./kept.ts";
import { sampleOf, underRule, withSeatsFor } from "./lineup.ts";
import { PastedRule } from "./PastedRule.tsx";
import { SaveDialog } from "./SaveDialog.tsx";

const WORDS = bilingual(
  {
    load: "ルールを呼び出す",
    save: "保存・共有",
    inUse: (name: string) => `「${name}」のルールです。`,
    startDropped: "このルールに合わないため、開始状態の指定は外しました。",
    undo: "前のルールに戻す",
    unsound: "設定に使えない値があります。先にそこを直してください。",
  },
  {
    load: "Load a rule",
    save: "Keep or share",
    inUse: (name) => `The rule is "${name}".`,
    startDropped: "The starting position did not fit this rule, so it was taken out.",
    undo: "Back to the rule before",
    unsound: "A setting has a value that is not allowed. Correct that first.",
  },
);

interface HouseRulesFormProps {
  readonly screens: RuleScreens;
  readonly lineup: Lineup;
  onChange(lineup: Lineup): void;
  /** For a room that is already open, where a rule adds no fighter. */
  readonly fixedSeats?: boolean;
}

interface Applied {
  readonly name: string;
  readonly before: Lineup["settings"];
  readonly after: Lineup["settings"];
}

/** A rule set's own form, with what any rule set has around it: keeping, loading and sharing a house rule. */
export function HouseRulesForm({ screens, lineup, onChange, fixedSeats }: HouseRulesFormProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { rules, RulesForm } = screens;
  const { settings, looks } = lineup;
  const kept = useKeptRules(rules.id);
  const [open, setOpen] = useState<"load" | "save">();
  const close = () => setOpen(undefined);
  const [applied, setApplied] = useState<Applied>();

  const apply = (rule: HouseRule) => {
    const seated = fixedSeats ? lineup : withSeatsFor(screens, lineup, rule, language);
    const after = underRule(screens, seated.settings, rule, language);
    if (!after.ok) return toast(after.refusal.message[language], "error");
    setApplied({ name: rule.name, before: seated.settings, after: after.value });
    onChange({ settings: after.value, looks: seated.looks });
    close();
  };
  const receive = useEffectEvent(() => {
    const rule = takeArriving(rules.id);
    if (rule) apply(rule);
  });
  useLayoutEffect(() => void receive(), []);

  const present = useMemo(() => houseRuleOf(rules, settings, ""), [rules, settings]);
  const isApplied = applied && playAlike(houseRuleOf(rules, applied.after, ""), present);
  const name = isApplied ? applied.name : kept.all.findLast((rule) => playAlike(rule, present))?.name;
  // Once anything has been edited, going back would lose that.
  const canUndo = applied && sameJson(applied.after, settings) && !sameJson(applied.before, settings);
  const save = () => (sampleOf(screens, present, language).ok ? setOpen("save") : toast(words.unsound, "error"));
  return (
    <>
      <div className="row">
        <Button size="small" icon={FolderOpen} onClick={() => setOpen("load")}>
          {words.load}
        </Button>
        <Button size="small" icon={Share2} onClick={save}>
          {words.save}
        </Button>
      </div>
      {name && (
        <Notice>
          <span className={styles.name}>
            {words.inUse(name)}
            {canUndo && applied.before.start && !settings.start && words.startDropped}
          </span>
          {canUndo && (
            <Button size="small" icon={Undo2} onClick={() => onChange({ settings: applied.before, looks })}>
              {words.undo}
            </Button>
          )}
        </Notice>
      )}
      <RulesForm settings={settings} onChange={(changed) => onChange({ settings: changed, looks })} />
      {open === "load" && (
        <Dialog title={words.load} onClose={close}>
          <KeptList screens={screens} onUse={apply} />
          <PastedRule screens={screens} onUse={apply} />
        </Dialog>
      )}
      {open === "save" && (
        <SaveDialog screens={screens} rule={{ ...present, name: name ?? applied?.name ?? "" }} onClose={close} />
      )}
    </>
  );
}
