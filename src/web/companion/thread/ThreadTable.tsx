import { Pencil } from "lucide-react";
import type { Match } from "../../../match/match.ts";
import { stateAt } from "../../../match/moments.ts";
import { bilingual } from "../../../text/language.ts";
import { textOf } from "../../../text/rule-text.ts";
import { describeDispute } from "../../../text/thread/claims.ts";
import type { ThreadRow } from "../../../text/thread/referee-thread.ts";
import { Button } from "../../ui/Button.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Badge } from "../../ui/Notice.tsx";
import { PostFacts, PostResults, PostRoleplay } from "./PostSummary.tsx";
import styles from "./ThreadTable.module.css";

const WORDS = bilingual(
  {
    columns: ["投稿", "読み取り", "判定", "直す"],
    correct: (nth: number) => `${nth}件目を直す`,
    spectator: "対戦者以外",
    corrected: "手直し済み",
    unplayed: "未判定",
  },
  {
    columns: ["Post", "Read as", "Result", "Correct"],
    correct: (nth) => `Correct post ${nth}`,
    spectator: "not a fighter",
    corrected: "corrected",
    unplayed: "Not refereed",
  },
);

export const rowId = (index: number): string => `post-${index + 1}`;

function Outcome({ match, row: { reading, played, failure } }: { readonly match: Match; readonly row: ThreadRow }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  if (failure) return <p className={styles.fault}>{failure.message[language]}</p>;
  if (!reading) return null;
  if (!played || played.early.some(textOf(match.rules).posts.takesDie))
    return <p className="muted">{words.unplayed}</p>;
  const [before, after] = [played.from, played.to].map((count) =>
    textOf(match.rules)
      .summary(stateAt(match, count))
      .fighters.map(({ name, hp }) => `${name} HP${hp}`)
      .join(" / "),
  );
  return (
    <>
      {played.disputes.map((dispute) => (
        <p key={dispute.stat} className={styles.fault}>
          {describeDispute(dispute, match.state, language)}
        </p>
      ))}
      <PostResults match={match} post={played} />
      {after !== before && <p className="muted">{after}</p>}
    </>
  );
}

interface ThreadTableProps {
  readonly match: Match;
  readonly rows: readonly ThreadRow[];
  isCorrected(row: ThreadRow): boolean;
  onCorrect(index: number): void;
}

const toneOf = ({ failure, played, reading }: ThreadRow) =>
  failure ? "error" : played?.disputes[0] ? "warning" : reading ? undefined : "aside";

/** How each post was read, and what came of it. A narrow screen shows its rows as cards. */
export function ThreadTable({ match, rows, isCorrected, onCorrect }: ThreadTableProps) {
  const words = useWords(WORDS);
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {words.columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={row.post.line} id={rowId(index)} data-tone={toneOf(row)}>
            <th scope="row">
              <span className={styles.number}>{index + 1}</span> {row.post.byline?.name}
            </th>
            <td>
              <p className={styles.facts}>
                {row.reading ? (
                  <PostFacts match={match} reading={row.reading} post={row.played} />
                ) : (
                  <Badge>{words.spectator}</Badge>
                )}
                {isCorrected(row) && <Badge tone="success">{words.corrected}</Badge>}
              </p>
              <PostRoleplay text={row.reading?.roleplay ?? ""} />
            </td>
            <td>
              <Outcome match={match} row={row} />
            </td>
            <td>
              <Button variant="quiet" size="small" icon={Pencil} iconOnly onClick={() => onCorrect(index)}>
                {words.correct(index + 1)}
              </Button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
