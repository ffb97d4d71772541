import { isOrganiser } from "../../../room/seats.ts";
import { bilingual } from "../../../text/language.ts";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { seatNames } from "../names.ts";
import { useVisit } from "../visit.ts";
import styles from "./organiser.module.css";

const WORDS = bilingual(
  {
    title: "この部屋の主催者にできること",
    locked: "対戦条件を決める（いまは固定中で、対戦者が変えられるのは自分のキャラクターだけ）",
    eventTerms: "対戦条件を決める（キャラクターは、大会に登録したもの）",
    unlocked: "対戦条件を固定する（いまは対戦者も変えられる）",
    start: "来た人が全員同意していれば、満席を待たずに始める",
    seats: "いつでも、席をほかの人に回す・空ける・退場させる",
    ruling: "止まった対戦を、裁定で決着させる",
    event: "大会の側で結果を直す・試合を打ち切る",
    limit: "ダイスには手を出せません。主催者の操作は、すべて記録に残ります。",
    fights: (names: string) => `主催者は、${names}として対戦にも出ます。`,
  },
  {
    title: "What this room's organiser can do",
    locked: "Set the terms. They are locked, so a player changes only their own character",
    eventTerms: "Set the terms. The characters are those that the event admitted",
    unlocked: "Lock the terms. For now, players can change them too",
    start: "Start before the room is full, once those who came have accepted",
    seats: "Pass on, free or retire any seat, at any time",
    ruling: "Settle a stalled match with a ruling",
    event: "Correct the result or call the match off, in the event",
    limit: "They cannot touch the dice, and every use of a power goes in the log.",
    fights: (names) => ` The organiser also fights, as ${names}.`,
  },
);

/** What a player agrees to by playing under an organiser. */
export function Powers() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room } = useVisit();
  if (!room.organiser) return null;
  const { locked, event } = room.organiser;
  const powers = event
    ? [words.eventTerms, words.seats, words.ruling, words.event]
    : [locked ? words.locked : words.unlocked, words.start, words.seats, words.ruling];
  const own =
    event?.organiserSeats ?? room.seats.flatMap(({ player }, seat) => (isOrganiser(room, player) ? [seat] : []));
  return (
    <Notice>
      <b>{words.title}</b>
      <ul className={styles.powers}>
        {powers.map((power) => (
          <li key={power}>{power}</li>
        ))}
      </ul>
      <p>
        {words.limit}
        {own.length > 0 && words.fights(seatNames(room, own, language))}
      </p>
    </Notice>
  );
}
