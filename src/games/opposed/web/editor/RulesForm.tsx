import { useMemo } from "react";
import { bilingual } from "../../../../text/language.ts";
import { summaryLine } from "../../../../text/settings/write.ts";
import { UsualLength } from "../../../../web/house-rules/UsualLength.tsx";
import { CopyBlock } from "../../../../web/ui/copy.tsx";
import { NumberField, Select } from "../../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { Notice } from "../../../../web/ui/Notice.tsx";
import { Fold } from "../../../../web/ui/Page.tsx";
import { MAX_HP } from "../../engine/house-rules.ts";
import { SHAPE_IDS, type ShapeId } from "../../engine/presets.ts";
import { DEFAULT_HP } from "../../engine/settings.ts";
import { opposed } from "../../index.ts";
import { writeRules } from "../../text/house-rules.ts";
import { SHAPE_NAMES } from "../../text/overview.ts";
import { rulePost } from "../../text/rulebook.ts";
import { ruleWarnings } from "../../text/warnings.ts";
import { StartForm } from "../StartForm.tsx";
import { BandList } from "./BandList.tsx";
import { DamageQuestions, EndQuestions, Part, RollQuestions } from "./Questions.tsx";
import { SampleExchange } from "./SampleExchange.tsx";
import { bareRule, type EditorProps, shapeOf, withShape } from "./shapes.ts";

const WORDS = bilingual(
  {
    shape: "近い型を選ぶ",
    own: "独自のルール",
    hp: "全員のHP",
    uneven: "今は1人ずつ違います。ここを変えると、全員そろいます。",
    each: "HPを1人ずつ変える",
    hpOf: (name: string) => `${name}のHP`,
    edit: "ルールの文面に合わせて直す",
    parts: { rolls: "ダイスと勝ち負け", damage: "ダメージ", bands: "特別な出目", end: "復活と決着" },
    sample: "出目を入れて確かめる",
    post: "掲示板に貼る説明文",
    postLabel: "ルールの説明文",
  },
  {
    shape: "Start from the nearest shape",
    own: "A rule of your own",
    hp: "Everyone's HP",
    uneven: "They differ now. Changing this makes them equal.",
    each: "Set each fighter's HP",
    hpOf: (name) => `${name}'s HP`,
    edit: "Make it match your rule",
    parts: { rolls: "Dice, and who wins", damage: "Damage", bands: "Special rolls", end: "Revival and the end" },
    sample: "Try it with some dice",
    post: "The rule as a post",
    postLabel: "The rule, explained",
  },
);

function HpFields({ settings, onChange }: EditorProps) {
  const words = useWords(WORDS);
  const { fighters } = settings;
  const field = (label: string, index: number, forAll = false, hint?: string) => (
    <NumberField
      key={index}
      label={label}
      hint={hint}
      min={1}
      max={MAX_HP}
      value={fighters[index]?.hp ?? DEFAULT_HP}
      onChange={(hp) =>
        onChange({
          ...settings,
          fighters: fighters.map((each, at) => (forAll || at === index ? { ...each, hp } : each)),
        })
      }
    />
  );
  return (
    <div>
      {field(words.hp, 0, true, new Set(fighters.map(({ hp }) => hp)).size > 1 ? words.uneven : undefined)}
      <Fold title={words.each}>
        <div className="columns">{fighters.map(({ name }, index) => field(words.hpOf(name), index))}</div>
      </Fold>
    </div>
  );
}

/** The rule editor, for someone who has their club's rule post in front of them. */
export function RulesForm(props: EditorProps) {
  const { settings, onChange } = props;
  const [words, shapes, language] = [useWords(WORDS), useWords(SHAPE_NAMES), useLanguage()];
  const shape = useMemo(() => shapeOf(settings), [settings]);
  const rule = useMemo(() => bareRule(settings), [settings]);
  const warnings = useMemo(() => (rule ? ruleWarnings(rule) : []), [rule]);
  return (
    <>
      <Select<ShapeId | undefined>
        label={words.shape}
        hint={shape ? shapes[shape].about : rule && writeRules(rule, language, summaryLine).join(" / ")}
        options={[
          ...(shape ? [] : [{ value: undefined, label: words.own }]),
          ...SHAPE_IDS.map((value) => ({ value, label: shapes[value].name })),
        ]}
        value={shape}
        onChange={(id) => id && onChange(withShape(settings, id))}
      />
      <div>
        <HpFields {...props} />
        <Fold title={words.edit}>
          <Part title={words.parts.rolls}>
            <RollQuestions {...props} />
          </Part>
          <Part title={words.parts.damage}>
            <DamageQuestions {...props} />
          </Part>
          <Part title={words.parts.bands}>
            <BandList {...props} warnings={warnings} />
          </Part>
          <Part title={words.parts.end}>
            <EndQuestions {...props} />
          </Part>
        </Fold>
        <Fold title={words.sample}>{rule && <SampleExchange settings={rule} />}</Fold>
        <Fold title={words.post}>
          {rule && <CopyBlock label={words.postLabel} text={rulePost(settings, language)} />}
        </Fold>
        <StartForm {...props} />
      </div>
      {warnings.map(({ code, band, message }) => (
        <Notice key={`${code}${band}`} tone="warning">
          {message[language]}
        </Notice>
      ))}
      {rule && warnings.length === 0 && <UsualLength rules={opposed} settings={rule} />}
    </>
  );
}
