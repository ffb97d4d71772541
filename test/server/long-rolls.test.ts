import { expect, onTestFinished, test, vi } from "vitest";
import { verifyRoom } from "../../src/index.ts";
import { startedRoom, testServer, until, watch } from "../support/rooms.ts";
import { matchOf } from "../support/script.ts";

const CELLS = ["E5", "E5", "F5", "E5", "E5", "E5", "E4", "E4", "E6", "D5", "F5"];
const BARRAGE = `ルール: 実戦形式
開始状態: 射手 E2
${CELLS.map((cell, index) => `開始状態: 的${index} ${cell}`).join("\n")}
キャラ: 射手
陣営: 赤
HP999999 AP999 物攻100 命中200 CT100 反応900
スキル: 弾幕 物超域：AP1 【連】【毒】【火炎】【出血】
${CELLS.map((_, index) => `キャラ: 的${index}\n陣営: 青\nHP999999 回避10 防技30 抵抗30`).join("\n")}`;

test("hundreds of rolls are decided between other work, stay in whole entries, and wait for nobody", async () => {
  const { url } = await testServer();
  const [archer] = await startedRoom(url, { rules: "tactics", settings: matchOf(BARRAGE).state.settings });
  const send = async (command) =>
    archer.act({ type: "command", request: (await archer.get("")).requests[0].id, command, post: "放て！" });
  await send({ type: "begin" });
  const stream = watch(archer);

  let turns = 0;
  let turning = setImmediate(function turn() {
    turns++;
    turning = setImmediate(turn);
  });
  const turnsAtLooks = new Set();
  let time = performance.now();
  // Every second look at this clock ends a slice, however fast the machine is.
  const clock = vi.spyOn(performance, "now").mockImplementation(() => {
    turnsAtLooks.add(turns);
    time += 5;
    return time;
  });
  onTestFinished(() => {
    clock.mockRestore();
    clearImmediate(turning);
  });
  const number = await send({ type: "attack", skill: 0, aim: 1 });
  expect(turnsAtLooks.size).toBeGreaterThan(200);
  await until(() => stream.entries[number + 1]);

  const [first, rest] = stream.entries.slice(number);
  expect(first.facts.filter(({ roll }) => roll !== undefined)).toHaveLength(400);
  expect([first.facts[0].type, first.awaited, rest.awaited.length]).toEqual(["posted", [], 1]);
  await archer.act({ type: "concede", seat: 0 });
  expect(verifyRoom(await archer.get("/export"))).toMatchObject({ ok: true, value: { unchecked: 0, replayed: true } });
});
