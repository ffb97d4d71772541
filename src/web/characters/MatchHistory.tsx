import { bilingual, listed, plural } from "../../text/language.ts";
import { MatchRow } from "../home/MatchRow.tsx";
import { dateAndTime } from "../ui/format.ts";
import { useLanguage, useWords } from "../ui/language.ts";
import { Badge, Notice } from "../ui/Notice.tsx";
import { Fold, Section } from "../ui/Page.tsx";
import styles from "./characters.module.css";
import { type Appearance, appearancesOf, type Opponent, rivalriesOf, type Score, scoreOf } from "./record.ts";
import { useOwnCharacters } from "./store.ts";
import { useBouts } from "./use-bouts.ts";

const WORDS = bilingual(
  {
    title: "戦績",
    loading: "確認中…",
    none: "この名前で対戦すると、ここに並びます。",
    score: ({ won, lost, drawn }: Score) => `${won}勝 ${lost}敗${drawn > 0 ? ` ${drawn}分` : ""}`,
    opponent: "相手",
    against: "対戦成績",
    bot: (name: string) => `${name}（CPU）`,
    verdicts: { won: "勝ち", lost: "負け", drawn: "引き分け", open: "未決着" },
    room: "対戦部屋",
    local: "手元で判定",
    earlier: (count: number) => `それより前の対戦（${count}）`,
    unread: (count: number) => `${count}件の部屋は読み込めなかったため、数えていません。`,
  },
  {
    title: "Record",
    loading: "Checking…",
    none: "Matches fought under this name will be listed here.",
    score: ({ won, lost, drawn }) => `${won} won, ${lost} lost${drawn > 0 ? `, ${drawn} drawn` : ""}`,
    opponent: "Opponent",
    against: "Results",
    bot: (name) => `${name} (bot)`,
    verdicts: { won: "Won", lost: "Lost", drawn: "Drawn", open: "Unfinished" },
    room: "Room",
    local: "On this device",
    earlier: (count) => `Earlier matches (${count})`,
    unread: (count) => `${plural(count, "room")} could not be read, and went uncounted.`,
  },
);

const LATEST_SHOWN = 5;

export function MatchHistory({ id }: { readonly id: string }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { bouts, loading, unreadRooms } = useBouts(id);
  const appearances = appearancesOf(id, useOwnCharacters(), bouts);
  const rivalries = rivalriesOf(appearances);
  const nameOf = ({ name, bot }: Opponent) => (bot ? words.bot(name) : name);
  const list = (shown: readonly Appearance[]) => (
    <ul className="plain-list">
      {shown.map(({ bout, opponents, verdict }) => (
        <MatchRow
          key={bout.href}
          href={bout.href}
          title={`vs ${listed(opponents.map(nameOf), language)}`}
          badges={<Badge tone={verdict === "won" ? "success" : undefined}>{words.verdicts[verdict ?? "open"]}</Badge>}
          status={[bout.rules?.[language], bout.inRoom ? words.room : words.local, dateAndTime(bout.time, language)]
            .filter(Boolean)
            .join(" · ")}
        />
      ))}
    </ul>
  );
  const earlier = appearances.slice(LATEST_SHOWN);
  return (
    <Section title={words.title}>
      {appearances.length === 0 && <p className="muted">{loading ? words.loading : words.none}</p>}
      {rivalries.length > 0 && (
        <>
          <p className={styles.score}>{words.score(scoreOf(appearances))}</p>
          <table className={styles.rivals}>
            <thead>
              <tr>
                <th scope="col">{words.opponent}</th>
                <th scope="col">{words.against}</th>
              </tr>
            </thead>
            <tbody>
              {rivalries.map((rivalry) => (
                <tr key={`${rivalry.bot} ${rivalry.name}`}>
                  <th scope="row">{nameOf(rivalry)}</th>
                  <td>{words.score(rivalry)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </>
      )}
      {appearances.length > 0 && list(appearances.slice(0, LATEST_SHOWN))}
      {earlier.length > 0 && <Fold title={words.earlier(earlier.length)}>{list(earlier)}</Fold>}
      {unreadRooms > 0 && <Notice tone="warning">{words.unread(unreadRooms)}</Notice>}
    </Section>
  );
}
