import type { Verdict } from "../../../event/actions.ts";
import { voidedBy } from "../../../event/decide/results.ts";
import type { EventMatch } from "../../../event/event.ts";
import { describeScore, namesIn, versus } from "../../../text/event/results.ts";
import { pairingName } from "../../../text/event/rounds.ts";
import { EVENT_WORDS, stateOf } from "../../../text/event/words.ts";
import { bilingual } from "../../../text/language.ts";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import styles from "../event.module.css";
import { useEventVisit } from "../visit.ts";

const WORDS = bilingual(
  {
    voids: (count: number) => `次の${count}試合が無効になり、組み直されます。`,
    line: (pairing: string, names: string, standing: string) => `${pairing}：${names}（${standing}）`,
    voidsNone: "ほかの試合には影響しません。",
    replay: "この試合を無効にして、始めからやり直します。",
    room: "対戦部屋の試合は打ち切りになります。",
    draw: { rematch: "引き分けなので、再試合になります。", roll: "引き分けなので、ダイスで勝ち上がりが決まります。" },
    neither: "2人とも勝ち上がりません。",
  },
  {
    voids: (count) => `${count === 1 ? "This match" : `These ${count} matches`} will be void, and paired again:`,
    line: (pairing, names, standing) => `${pairing}: ${names} (${standing})`,
    voidsNone: "No other match is affected.",
    replay: "This match is voided, and played afresh.",
    room: "The match in its room is called off.",
    draw: { rematch: "The draw leads to a rematch.", roll: "A roll will decide who goes on." },
    neither: "Neither goes on.",
  },
);

/** What a verdict would do, before it is given. */
export function Consequences({ match, verdict }: { readonly match: EventMatch; readonly verdict: Verdict }) {
  const [words, { states }, language] = [useWords(WORDS), useWords(EVENT_WORDS), useLanguage()];
  const { event } = useEventVisit();
  const voided = voidedBy(event, verdict);
  const score = verdict.type === "result" && event.plan?.pairings[match.pairing]?.stage === "knockout" && verdict.score;
  const said = [
    verdict.type === "replay" && words.replay,
    match.room && !match.result && words.room,
    score === "draw" && match.result?.score !== "draw" && words.draw[event.terms.draw],
    score === "neither" && words.neither,
    match.result && voided.length === 0 && words.voidsNone,
    voided.length > 0 && words.voids(voided.length),
  ].filter(Boolean);
  const lineOf = (other: EventMatch) => {
    const names = namesIn(event, other);
    const standing = other.result ? describeScore(names, other.result.score, language) : states[stateOf(other)];
    return words.line(pairingName(event, other.pairing, language), versus(names), standing);
  };
  return (
    said.length > 0 && (
      <Notice tone={voided.length > 0 ? "warning" : "info"}>
        <div>
          {said.join(language === "ja" ? "" : " ")}
          {voided.length > 0 && (
            <ul className={styles.consequences}>
              {voided.map((other) => (
                <li key={other.id}>{lineOf(other)}</li>
              ))}
            </ul>
          )}
        </div>
      </Notice>
    )
  );
}
