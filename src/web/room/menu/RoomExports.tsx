import type { Match } from "../../../match/match.ts";
import { bilingual } from "../../../text/language.ts";
import { roomStory } from "../../../text/story/room-story.ts";
import { Exports } from "../../match/Exports.tsx";
import { useWords } from "../../ui/language.ts";
import { useVisit } from "../visit.ts";

const ABOUT = bilingual(
  "全記録には、3つのスレッドの書き込みがすべて入ります。あとで出目を確かめるのにも使えます（mogisen verify）。",
  "The whole record holds every post of the three threads. mogisen verify checks its dice.",
);

export function RoomExports({ match }: { readonly match: Match }) {
  const { room, log } = useVisit();
  return (
    <>
      <Exports {...roomStory(room, match)} json={() => log} />
      <p className="muted">{useWords(ABOUT)}</p>
    </>
  );
}
