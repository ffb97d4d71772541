import { MAX_ENTRANTS } from "../../../event/limits.ts";
import { formatName } from "../../../text/event/terms.ts";
import { bilingual } from "../../../text/language.ts";
import { Checkbox, NumberField, Segmented, Select } from "../../ui/fields.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Fold } from "../../ui/Page.tsx";
import type { EventDraft } from "./draft.ts";

const WORDS = bilingual(
  {
    format: "形式",
    about: {
      knockout: "負けたら終わりです。人数が半端なら、シード上位が1回戦を免除されます。",
      "round-robin": "全員と1回ずつ戦い、勝ち点で順位を決めます。",
      groups: "グループごとに総当たりをして、上位がトーナメントに進みます。",
    },
    thirdPlace: "3位決定戦を行う",
    groups: "グループの数",
    advance: "各組の通過人数",
    draw: "トーナメントで引き分けたら",
    draws: { rematch: "再試合をする", roll: "ダイスで決める" },
    drawAbout: {
      rematch: "決着がつくまで、同じ相手ともう一度戦います。",
      roll: "2人の1D100を自動で振り、大きいほうが勝ち上がります。",
    },
    points: (win: number, draw: number, loss: number) => `勝ち点：勝ち${win}・引き分け${draw}・負け${loss}`,
    point: { win: "勝ち", draw: "引き分け", loss: "負け" },
  },
  {
    format: "Format",
    about: {
      knockout: "One loss and you are out. With an uneven field, the top seeds get a bye.",
      "round-robin": "Everyone meets everyone once, and points decide the places.",
      groups: "Each group plays a round robin, and its best go on to a knockout.",
    },
    thirdPlace: "Play a match for third place",
    groups: "Groups",
    advance: "Going on from each",
    draw: "A draw in the knockout",
    draws: { rematch: "Rematch", roll: "Deciding roll" },
    drawAbout: {
      rematch: "The same two play again, until one wins.",
      roll: "A d100 is rolled for each, and the higher goes on.",
    },
    points: (win, draw, loss) => `Points: ${win} for a win, ${draw} for a draw, ${loss} for a loss`,
    point: { win: "Win", draw: "Draw", loss: "Loss" },
  },
);

export interface DraftFormProps {
  readonly draft: EventDraft;
  onChange(change: Partial<EventDraft>): void;
}

export function FormatForm({ draft, onChange }: DraftFormProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { format, points } = draft;
  return (
    <>
      <Select
        label={words.format}
        hint={words.about[format]}
        options={(["knockout", "round-robin", "groups"] as const).map((value) => ({
          value,
          label: formatName({ type: value }, language),
        }))}
        value={format}
        onChange={(chosen) => onChange({ format: chosen })}
      />
      {format === "groups" && (
        <div className="columns">
          {(["groups", "advance"] as const).map((field) => (
            <NumberField
              key={field}
              label={words[field]}
              min={1}
              max={MAX_ENTRANTS / 2}
              value={draft[field]}
              onChange={(count) => onChange({ [field]: count })}
            />
          ))}
        </div>
      )}
      {format !== "knockout" && (
        <Fold title={words.points(points.win, points.draw, points.loss)}>
          <div className="columns">
            {(["win", "draw", "loss"] as const).map((result) => (
              <NumberField
                key={result}
                label={words.point[result]}
                min={0}
                max={99}
                value={points[result]}
                onChange={(count) => onChange({ points: { ...points, [result]: count } })}
              />
            ))}
          </div>
        </Fold>
      )}
      {format !== "round-robin" && (
        <>
          <Checkbox
            label={words.thirdPlace}
            value={draft.thirdPlace}
            onChange={(thirdPlace) => onChange({ thirdPlace })}
          />
          <Segmented
            label={words.draw}
            hint={words.drawAbout[draft.draw]}
            options={(["rematch", "roll"] as const).map((value) => ({ value, label: words.draws[value] }))}
            value={draft.draw}
            onChange={(draw) => onChange({ draw })}
          />
        </>
      )}
    </>
  );
}
