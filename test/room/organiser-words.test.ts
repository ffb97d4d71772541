import { expect, test } from "vitest";
import { writeHtml } from "../../src/text/html.ts";
import { organiserLog, standingRuling } from "../../src/text/room/organiser-log.ts";
import { writePush } from "../../src/text/room/push.ts";
import { writePlainStory } from "../../src/text/story/plain.ts";
import { roomStory } from "../../src/text/story/room-story.ts";
import { tellStory } from "../../src/text/story/story.ts";
import { Table } from "../support/table.ts";

const ROYALE = {
  rules: "opposed",
  organiser: { locked: true },
  recruit: true,
  settings: { fighters: ["A", "B", "C", "D"].map((name) => ({ name })) },
};
const names = ({ room }) => room.terms.settings.fighters.map(({ name }) => name);
const accept = (table, player) => table.act(player, { type: "accept", revision: table.room.revision });

test("a vacant seat gives up its name to a newcomer, and nobody's acceptance is lost", () => {
  const table = new Table(ROYALE);
  table.join(0, { fighter: { name: "ゲスト4" } }, 1);
  accept(table, 1);
  table.join(1, { fighter: { name: "ｄ" } }, 2);
  expect(names(table)).toEqual(["ゲスト4", "ｄ", "C", "ゲスト5"]);
  expect(table.room.seats[0].accepted).toBe(true);
});

test("each use of a power is worded from the room as it then stood, and a rewound ruling no longer stands", () => {
  const table = new Table(ROYALE);
  for (const seat of [1, 2, 3]) table.join(seat);
  table.act(0, { type: "invite", seat: 1 });
  table.act(0, { type: "retire", seat: 1 });
  table.act(0, { type: "recruit", open: true });
  for (const player of [2, 3]) accept(table, player);
  table.act(0, { type: "start" });
  const { moves } = table.room;
  table.act(0, { type: "ruling", winner: null, reason: "No time" });
  expect([...organiserLog(table.room, "en").values()]).toEqual([
    "The organiser opened the room, with its terms locked",
    "The organiser began recruiting",
    "The organiser issued a new invite for B's seat",
    "The organiser freed B's seat",
    "The organiser replaced the recruiting link",
    "The organiser chose to start with the 2 who had come",
    "The organiser's ruling: a draw (reason: No time)",
  ]);
  expect(standingRuling(table.room, "ja")).toBe("主催者の裁定：引き分け（理由：No time）");
  const source = roomStory(table.room, table.room.match);
  for (const kept of [writeHtml(source), writePlainStory(tellStory(source))])
    expect(kept).toContain("主催者の裁定：引き分け（理由：No time）");
  table.act(2, { type: "offer", moves: table.room.moves, proposal: { type: "rewind", to: moves } });
  table.act(3, { type: "answer", offer: table.room.offer.id, agree: true });
  expect(standingRuling(table.room, "ja")).toBeUndefined();
});

test("a push message names the room's event", () => {
  const { room } = new Table();
  const organiser = { player: 0, locked: true, event: { id: "event", name: "冬の陣", match: 0 } };
  expect(writePush(room, "terms", "ja").title).toBe("アオイ vs レン");
  expect(writePush({ ...room, organiser }, "terms", "ja").title).toBe("【冬の陣】アオイ vs レン");
});
