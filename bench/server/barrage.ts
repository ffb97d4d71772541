import { readMatch } from "../../src/index.ts";
import type { RoomEntry } from "../../src/room/entries.ts";
import type { Summary } from "../../src/room/wire.ts";
import { unwrap } from "../../src/rules/result.ts";
import { connect, openRoom } from "./players.ts";

const TARGETS = ["E5", "E5", "E5", "E5", "E5", "E4", "E4", "E6", "D5", "F5", "F5"];

/** Every 命中 is critical, so 連 repeats the attack ten times, on eleven targets who all outlast it. */
const SCRIPT = `ルール: 実戦形式
開始状態: 射手 E2
${TARGETS.map((cell, index) => `開始状態: 的${index} ${cell}`).join("\n")}
キャラ: 射手
陣営: 赤
HP999999 AP999 物攻100 命中200 CT100 反応900 機動力4
スキル: 弾幕 物超域：AP1 【連】【毒】【火炎】【出血】
${TARGETS.map((_, index) => `キャラ: 的${index}\n陣営: 青\nHP999999 回避10 防技30 抵抗30 機動力4\n特性: 【反】`).join("\n")}`;

/** A tactics room in which the heaviest single attack is about to be made. `fire` gives the rolls that it took. */
export async function barrageAt(url: string) {
  const { room, tokens } = await openRoom(url, "tactics", unwrap(readMatch(SCRIPT)).match.state.settings);
  let rolls = 0;
  let onAwaited = () => {};
  const player = await connect(url, room, tokens[0], ({ facts, awaited }: RoomEntry) => {
    rolls += facts.filter((fact) => fact.type === "moved" && fact.move.type === "roll").length;
    if (awaited.length > 0) onAwaited();
  });
  async function command(command: object): Promise<void> {
    const { requests } = (await (await fetch(`${url}/api/rooms/${room}`)).json()) as Summary;
    await player.act({ type: "command", request: requests[0]?.id, command });
  }
  await command({ type: "begin" });
  return {
    async fire(): Promise<number> {
      rolls = 0;
      const settled = new Promise<void>((resolve) => {
        onAwaited = resolve;
      });
      await command({ type: "attack", skill: 0, aim: 1 });
      await settled;
      player.close();
      return rolls;
    },
  };
}
