import { afterEach, expect, test, vi } from "vitest";
import { RULE_SETS } from "../../src/games/index.ts";
import { accept, refuse, unwrap } from "../../src/rules/result.ts";
import { writeEventKeepsake } from "../../src/text/event/keepsake/write.ts";
import { packLink } from "../../src/text/link.ts";
import { readTaggedMatch } from "../../src/text/read-match.ts";
import { roomFetcher } from "../../src/web/event/view/exports/fetch-rooms.ts";
import { PureEvent, started } from "../event/events.ts";
import { AOI } from "../support/portraits.ts";
import { startedRoom, testServer } from "../support/rooms.ts";
import { duelOpening, matchOf } from "../support/script.ts";

afterEach(() => vi.useRealTimers());

const count = (text, part) => text.split(part).length - 1;
const keep = ({ event, entries }, more) =>
  writeEventKeepsake({ event, entries, ruleSets: RULE_SETS, language: "ja", writeTime: String, ...more });

test("a keepsake has rooms and companion links in full, a thread as a link, and a note for what could not be had", async () => {
  const players = await startedRoom((await testServer()).url);
  await players[1].act({ type: "post", thread: "roleplay", seat: 1, text: "参った。" });
  const rooms = {
    "room 0": accept((await players[0].get("/export")).entries),
    "room 1": refuse("その部屋はありません。"),
    "room 2": accept([{}]),
  };
  const link = unwrap(packLink({ match: matchOf(`${duelOpening()}\nA RP リンクの一言`) }));
  const club = started(8);
  for (const match of [0, 1, 2]) club.report(match, "first");
  const enter = (address) =>
    club.act({ type: "result", match: club.open[0].match, score: "first", cause: "forum", address });
  for (const packed of [link, link.slice(0, -9)]) enter(`https://club.example/#/link/${packed}`);
  enter("https://forum.example/t?a=1&b=2");
  while (club.open.length > 0) enter();

  const progress = [];
  const { page, missing } = await keep(club, {
    fetchRoom: async (room) => rooms[room],
    onProgress: (done, all) => void progress.push(`${done}/${all}`),
  });
  expect(progress).toEqual(["0/5", "1/5", "2/5", "3/5", "4/5"]);
  expect(missing).toEqual([
    { match: "1回戦 第2試合（e4 vs e5）", why: "その部屋はありません。" },
    { match: "1回戦 第3試合（e2 vs e7）", why: "対戦部屋の記録を読めませんでした。" },
    { match: expect.stringMatching(/^準決勝/), why: expect.stringMatching(/^リンクが壊れています/) },
  ]);
  expect([count(page, '<div class="bout">'), count(page, '"reading"'), count(page, '"missing"')]).toEqual([8, 2, 3]);
  expect(page).toMatch(/優勝.*<b>e1<\/b>.*参った。.*リンクの一言/s);
  expect(page.match(/<a [^>]*>/g)).toEqual([
    '<a href="https://forum.example/t?a=1&#38;b=2" rel="noopener noreferrer">',
  ]);
  expect(readTaggedMatch(RULE_SETS, page).refusal.message.ja).toContain("複数の試合");
});

test.each([{ type: "knockout" }, { type: "groups", groups: 1, advance: 2 }])(
  "in %j, what people wrote stays text",
  async (format) => {
    const MARKUP = '"></style><x>';
    const club = new PureEvent(0, { name: MARKUP, description: MARKUP, format });
    const look = { colour: AOI.colour, icon: AOI.icon, title: MARKUP, credit: MARKUP };
    for (const name of ["a", "b", "c"]) club.act({ type: "add", fighter: { name: name + MARKUP }, look });
    club.act({ type: "start" });
    const address = `https://forum.example/${MARKUP}`;
    for (let [next] = club.open; next; [next] = club.open)
      club.act({ type: "result", match: next.match, score: "first", cause: "forum", note: MARKUP, address });
    const { page } = await keep(club);
    expect(page).toContain("<h1>&#34;&#62;&#60;/style&#62;&#60;x&#62;</h1>");
    expect(["<x>", "</style>", "<script", "src=", "url(", AOI.icon].map((part) => count(page, part))).toEqual([
      0, 1, 0, 0, 1, 1,
    ]);
  },
);

test("rooms are fetched within the server's limit, tried again after a passing failure, and not after closing", async () => {
  vi.useFakeTimers();
  const [askedAt, closing] = [[], new AbortController()];
  const failures = { busy: ["too-many-requests"], away: Array(9).fill("unreachable"), gone: ["no-such-room", "again"] };
  const fetchRoom = roomFetcher(async (room) => {
    askedAt.push(Date.now());
    const code = failures[room]?.shift();
    return code ? refuse({ code, message: code, passing: room !== "gone" }) : accept({ entries: [] });
  }, closing.signal);
  const fetched = async (room) => (await Promise.all([fetchRoom(room), vi.runAllTimersAsync()]))[0];
  expect(await fetched("busy")).toEqual(accept([]));
  expect(await fetched("away")).toEqual(refuse("unreachable"));
  expect(await fetched("gone")).toEqual(refuse("no-such-room"));
  for (let room = 0; room < 130; room++) await fetched(room);
  expect(askedAt.at(-1) - askedAt.at(-121)).toBeGreaterThanOrEqual(60_000);
  closing.abort();
  await expect(fetched("next")).rejects.toThrow();
});
