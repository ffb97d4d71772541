import { expect, test } from "vitest";
import { botsFor } from "../../src/analysis/rule-analysis.ts";
import { duel } from "../../src/games/duel/index.ts";
import { RULE_SETS } from "../../src/games/index.ts";
import { verifyRoom } from "../../src/index.ts";
import { openRoom } from "../../src/room/fold.ts";
import { choose } from "../../src/server/bots/choose.ts";
import { nextAction, startedRoom, TWO_V_TWO, testServer, until, watch } from "../support/rooms.ts";
import { Table } from "../support/table.ts";

const SETTINGS = {
  duel: {
    fighters: [
      { name: "アオイ", hp: 8 },
      { name: "レン", hp: 8 },
    ],
    healLimit: 1,
  },
  tactics: { ...TWO_V_TWO, turnCap: 3 },
  opposed: { fighters: ["アオイ", "レン", "ミオ"].map((name) => ({ name, hp: 2 })) },
};

test("every bot of every rule set plays its seats to the result", { timeout: 180_000 }, async () => {
  const lines = [];
  const { url } = await testServer({ log: { write: (line) => lines.push(JSON.parse(line)) } });
  async function playAgainst(rules, bot) {
    const settings = SETTINGS[rules];
    const seats = settings.fighters.map((_, seat) => (seat === 0 ? { mine: true } : { bot }));
    const [host] = await startedRoom(url, { rules, settings, seats });
    const stream = watch(host);
    const myMove = (length) => () => {
      const caughtUp = stream.events.includes("ready") && stream.entries.length > length;
      return (
        caughtUp && stream.entries.at(-1).awaited.every((seat) => seat === 0) && openRoom(RULE_SETS, stream.entries)
      );
    };
    let room = await until(myMove(0));
    while (!room.state.outcome) room = await until(myMove(await host.act(nextAction(room).action)));
    expect(verifyRoom(await host.get("/export"))).toMatchObject({ ok: true });
    expect(stream.entries.some(({ by }) => by === null)).toBe(true);
  }
  await Promise.all(RULE_SETS.flatMap((rules) => botsFor(rules).map(({ id }) => playAgainst(rules.id, id))));
  expect(lines.filter((line) => line.room)).toEqual([]);
});

test.each([
  ["is gone", undefined],
  ["throws", { decide: () => JSON.parse("") }],
  ["breaks the rules", { decide: () => ({ type: "attack" }) }],
])("a bot that %s still moves", async (_, bot) => {
  expect(await choose(duel, bot, Table.started().room.state)).toMatchObject({
    failed: true,
    command: { type: "ability" },
  });
});

test("a bot never makes an offer", async () => {
  const rules = { ...duel, needsConsent: (_, { ability }) => ability !== "WIZ" };
  const bot = { decide: () => ({ type: "ability", ability: "POW" }) };
  expect(await choose(rules, bot, Table.started().room.state)).toMatchObject({
    failed: false,
    command: { ability: "WIZ" },
  });
});
