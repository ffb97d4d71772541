import { withFighterStart, withStart } from "../../../rules/start.ts";
import { bilingual } from "../../../text/language.ts";
import { StartFold, StartNumber } from "../../../web/match/StartFold.tsx";
import { Checkbox, Select } from "../../../web/ui/fields.tsx";
import { useWords } from "../../../web/ui/language.ts";
import { MAX_HP } from "../engine/house-rules.ts";
import type { EditorProps } from "./editor/shapes.ts";

const WORDS = bilingual(
  {
    hp: (name: string) => `${name}の残りHP`,
    revivals: (name: string) => `${name}が復活を振った回数`,
    out: "残りHPを0にした人は、戦闘不能として始まります。",
    ordered: "先攻判定はもう済んでいる",
    orderHint: "第1ターンの順番を入れてください。",
    place: (place: number) => `${place}番手`,
    next: "次に攻撃する人",
    top: "ターンの始めから",
  },
  {
    hp: (name) => `${name}'s HP left`,
    revivals: (name) => `${name}'s revival rolls used`,
    out: "A fighter with HP 0 starts as out.",
    ordered: "Initiative has been rolled",
    orderHint: "Give the order of turn 1.",
    place: (place) => `No. ${place}`,
    next: "Who attacks next",
    top: "As the turn begins",
  },
);

export function StartForm({ settings, onChange }: EditorProps) {
  const words = useWords(WORDS);
  const { fighters, start, revival, revivalLimit } = settings;
  const everyone = fighters.map(({ name }, value) => ({ value, label: name }));
  const order = start?.order && [...new Set([...start.order, ...fighters.keys()])];
  const amount = (fighter: number, part: "hp" | "revivalsUsed", label: string, blank: number) => (
    <StartNumber
      key={`${fighter}${part}`}
      label={label}
      max={MAX_HP}
      blank={blank}
      value={start?.fighters?.[fighter]?.[part]}
      onChange={(value) => onChange(withFighterStart(settings, fighter, { [part]: value }))}
    />
  );
  const countsRevivals = (revival && revivalLimit !== null) || start?.fighters?.some((each) => each.revivalsUsed);
  return (
    <StartFold settings={settings} onChange={onChange}>
      <div className="columns">
        {fighters.flatMap(({ name, hp }, fighter) => [
          amount(fighter, "hp", words.hp(name), hp),
          ...(countsRevivals ? [amount(fighter, "revivalsUsed", words.revivals(name), 0)] : []),
        ])}
      </div>
      {fighters.length > 2 && <p className="muted">{words.out}</p>}
      <Checkbox
        label={words.ordered}
        hint={order && words.orderHint}
        value={order !== undefined}
        onChange={(on) =>
          onChange(withStart(settings, { order: on ? [...fighters.keys()] : undefined, next: undefined }))
        }
      />
      {order && (
        <div className="columns">
          {order.map((fighter, place) => (
            <Select
              key={place}
              label={words.place(place + 1)}
              options={everyone}
              value={fighter}
              onChange={(chosen) =>
                onChange(withStart(settings, { order: order.with(order.indexOf(chosen), fighter).with(place, chosen) }))
              }
            />
          ))}
          <Select
            label={words.next}
            options={[{ value: undefined, label: words.top }, ...everyone]}
            value={start?.next}
            onChange={(next) => onChange(withStart(settings, { next }))}
          />
        </div>
      )}
    </StartFold>
  );
}
