import { Plus, Trash2 } from "lucide-react";
import { bilingual } from "../../../../text/language.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { OptionalNumberField, Select } from "../../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { Notice } from "../../../../web/ui/Notice.tsx";
import { type Band, MAX_BANDS, MAX_HP } from "../../engine/house-rules.ts";
import type { OpposedSettings } from "../../engine/settings.ts";
import { describeBand } from "../../text/rulebook.ts";
import type { ruleWarnings } from "../../text/warnings.ts";
import styles from "./editor.module.css";
import { optionsOf, RangeFields } from "./Questions.tsx";
import type { EditorProps } from "./shapes.ts";

const WORDS = bilingual(
  {
    about: "クリティカルやファンブルなど、出目の範囲で起きることです。",
    band: (number: number) => `特別な出目${number}`,
    roll: "どちらの",
    rolls: { attack: "攻撃", defense: "防御" },
    from: "いくつから",
    to: "いくつまで",
    result: "成否",
    results: { usual: "ふつうに比べる", success: "必ず成功", failure: "必ず失敗" },
    damage: "ダメージ±",
    heal: "回復",
    counter: "反撃",
    none: "なし",
    empty: "効果を1つ以上入れてください。",
    add: "特別な出目を足す",
    remove: "この出目を消す",
  },
  {
    about: "Criticals, fumbles and whatever else a range of rolls does.",
    band: (number) => `Special roll ${number}`,
    roll: "Roll",
    rolls: { attack: "Attack", defense: "Defence" },
    from: "From",
    to: "To",
    result: "Result",
    results: { usual: "Compared as usual", success: "Always succeeds", failure: "Always fails" },
    damage: "Damage ±",
    heal: "Heal",
    counter: "Counter",
    none: "None",
    empty: "Give it at least one effect.",
    add: "Add a special roll",
    remove: "Remove this one",
  },
);

/** A critical: the best faces of this rule's attack. */
function newBand({ dice, contest }: OpposedSettings): Band {
  const [most, width] = dice === "red-blue" ? [10, 1] : [100, 5];
  const from = contest === "high" ? most - width + 1 : 1;
  return { roll: "attack", from, to: from + width - 1, damage: 1 };
}

/** Settings are plain JSON, so an effect that is gone leaves no key. */
function tidy({ roll, from, to, result, damage, heal, counter }: Band): Band {
  const effects = { result, damage, heal, counter: roll === "defense" && counter };
  return { roll, from, to, ...Object.fromEntries(Object.entries(effects).filter(([, value]) => value)) };
}

function BandFields({ band, onChange }: { readonly band: Band; onChange(band: Band): void }) {
  const words = useWords(WORDS);
  const change = (part: Partial<Band>) => onChange(tidy({ ...band, ...part }));
  const amount = (key: "damage" | "heal" | "counter", min: number) => (
    <OptionalNumberField
      label={words[key]}
      min={min}
      max={MAX_HP}
      blank={words.none}
      value={band[key] ?? null}
      onChange={(value) => change({ [key]: value ?? undefined })}
    />
  );
  return (
    <>
      <div className={styles.fields}>
        <Select
          label={words.roll}
          options={optionsOf(words.rolls)}
          value={band.roll}
          onChange={(roll) => change({ roll })}
        />
        <RangeFields labels={words} range={band} onChange={change} />
        {amount("damage", -MAX_HP)}
        {amount("heal", 1)}
        {band.roll === "defense" && amount("counter", 1)}
      </div>
      <Select<keyof typeof words.results>
        label={words.result}
        options={optionsOf(words.results)}
        value={band.result ?? "usual"}
        onChange={(result) => change({ result: result === "usual" ? undefined : result })}
      />
    </>
  );
}

export function BandList({
  settings,
  onChange,
  warnings,
}: EditorProps & { readonly warnings: ReturnType<typeof ruleWarnings> }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { bands } = settings;
  const setBands = (changed: Band[]) => onChange({ ...settings, bands: changed });
  return (
    <>
      <p className="muted">{words.about}</p>
      {bands.map((band, index) => {
        const warning = warnings.find((each) => each.band === index);
        const hasEffect = band.result || band.damage || band.heal || band.counter;
        return (
          <fieldset key={`${index}/${bands.length}`} className={styles.band} aria-label={words.band(index + 1)}>
            <div className="stack">
              <div className={styles.meaning}>
                <b>{hasEffect ? describeBand(band, settings, language) : words.empty}</b>
                <Button
                  size="small"
                  variant="quiet"
                  icon={Trash2}
                  iconOnly
                  onClick={() => setBands(bands.toSpliced(index, 1))}
                >
                  {words.remove}
                </Button>
              </div>
              <BandFields band={band} onChange={(changed) => setBands(bands.with(index, changed))} />
              {warning && <Notice tone="warning">{warning.message[language]}</Notice>}
            </div>
          </fieldset>
        );
      })}
      {bands.length < MAX_BANDS && (
        <Button icon={Plus} onClick={() => setBands([...bands, newBand(settings)])}>
          {words.add}
        </Button>
      )}
    </>
  );
}
