import type { Match } from "../../../match/match.ts";
import { THREADS } from "../../../room/actions.ts";
import type { Room } from "../../../room/room.ts";
import { roomTag } from "../../../room/tag.ts";
import type { HtmlThread } from "../../../text/html.ts";
import { bilingual, type Language } from "../../../text/language.ts";
import { writeThreads } from "../../../text/post.ts";
import { Exports } from "../../match/Exports.tsx";
import { dateAndTime } from "../../ui/format.ts";
import { useLanguage, useWords } from "../../ui/language.ts";
import { seatName } from "../names.ts";
import { effectiveMoves, type Item, isUndone, itemsOf, standing } from "../threads/items.ts";
import { describeNotice } from "../threads/notices.ts";
import { BYLINES } from "../threads/Row.tsx";
import { useVisit } from "../visit.ts";

const WORDS = bilingual(
  {
    about:
      "全記録と読み物には、スレッドの書き込みも入ります。全記録は、あとで出目を確かめるのにも使えます（mogisen verify）。",
    spectators: "観戦スレッド",
  },
  {
    about: "The record and the page hold the threads too. mogisen verify checks the record.",
    spectators: "Spectators' thread",
  },
);

/** Moves are left out, since the page has them in its log. */
function postOf(room: Room, item: Item, effective: readonly boolean[], language: Language): HtmlThread["posts"] {
  const bylines = BYLINES[language];
  const byline = (...parts: (string | false | null)[]) =>
    [...parts, dateAndTime(item.at, language)].filter(Boolean).join(" · ");
  if (item.type === "moves") return [];
  if (item.type === "happening") {
    const text = describeNotice(room, item.notice, item.moves, language);
    return text ? [{ author: byline(bylines.referee), text }] : [];
  }
  const { seat, name, text, correctedAt } = item;
  const author = seat === null ? [name, bylines.spectator] : [seatName(room, seat)];
  const undone = isUndone(item, standing(item, effective));
  return [{ author: byline(...author, undone && bylines.undone, correctedAt !== null && bylines.corrected), text }];
}

export function RoomExports({ match }: { readonly match: Match }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room, log } = useVisit();
  const effective = effectiveMoves(match);
  const threads = () =>
    THREADS.map((thread) => ({
      title: thread === "spectators" ? words.spectators : writeThreads(match, language)[thread].title,
      posts: itemsOf(room, thread).flatMap((item) => postOf(room, item, effective, language)),
    })).filter(({ title, posts }) => posts.length > 0 || title !== words.spectators);
  return (
    <>
      <Exports match={match} tag={roomTag(room)} json={() => log} threads={threads} />
      <p className="muted">{words.about}</p>
    </>
  );
}
