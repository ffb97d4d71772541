import { duelOf } from "./room-pages.ts";
import { startedRoom } from "./rooms.ts";

const AT_ONCE = 24;
const PROSE = "　砂埃の向こうで影が揺れた。息を詰め、切っ先をわずかに下げて、次の一歩を待つ。";

/** An unfinished duel of about `entries` entries, a third of them moves and the rest role-play. Gives its players. */
export async function longRoom(url, entries) {
  const players = await startedRoom(url, duelOf(999));
  const move = async () => {
    const [{ id, kind, fighter }] = (await players[0].get("")).requests;
    const command = kind === "ability" ? { type: "ability", ability: "SPD" } : { type: "heal" };
    await players[fighter].act({ type: "command", request: id, command });
  };
  for (let length = (await players[0].get("")).length; length < entries; length += AT_ONCE * 1.5) {
    const posts = Array.from({ length: AT_ONCE }, (_, index) =>
      players[index % 2].act({ type: "post", thread: "roleplay", text: `「${length + index}合目」\n${PROSE}` }),
    );
    for (let moves = 0; moves < AT_ONCE / 2; moves++) await move();
    await Promise.all(posts);
  }
  return players;
}
