import type { Match } from "../../../match/match.ts";
import { roomTag } from "../../../room/tag.ts";
import { bilingual } from "../../../text/language.ts";
import { roomPosts } from "../../../text/story/room-posts.ts";
import { Exports } from "../../match/Exports.tsx";
import { useWords } from "../../ui/language.ts";
import { useVisit } from "../visit.ts";

const ABOUT = bilingual(
  "全記録には、3つのスレッドの書き込みがすべて入ります。ダイスは mogisen verify で検証できます。",
  "The whole record holds every post of the three threads. mogisen verify checks its dice.",
);

export function RoomExports({ match }: { readonly match: Match }) {
  const { room, log } = useVisit();
  return (
    <>
      <Exports match={match} tag={roomTag(room)} json={() => log} posts={roomPosts(room)} />
      <p className="muted">{useWords(ABOUT)}</p>
    </>
  );
}
