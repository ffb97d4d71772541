import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/dice/random.ts";
import { duel, play, playLines, roleplayOf, startMatch, tactics } from "../../src/index.ts";
import { entryCount } from "../../src/match/moments.ts";
import { pendingRequests } from "../../src/match/requests.ts";
import { randomInput } from "../../src/rules/random-play.ts";
import { unwrap } from "../../src/rules/result.ts";
import { newsSince } from "../../src/text/forum/news.ts";
import { packTemplate, unpackTemplate } from "../../src/text/forum/template-link.ts";
import { phaseOf } from "../../src/web/companion/forum/phase.ts";
import {
  postJustCopied,
  standingStart,
  unpostedFrom,
  withPostCopied,
  withPostTakenBack,
} from "../../src/web/companion/forum/posts.ts";
import { newSession, playUnasked, stepped, storedSession, undone } from "../../src/web/companion/session.ts";
import { DUEL, TWO_V_TWO } from "../support/rooms.ts";
import { duelOpening, matchOf } from "../support/script.ts";

const TEXTS = { text: "", roleplay: "" };
const begun = (script) => newSession(matchOf(script), { poster: 0 });
const on = (session, lines) => unwrap(playLines(session.match, lines));
const enter = (session, lines) => stepped(session, on(session, lines));
const post = (session, lines) =>
  withPostCopied(session, lines ? on(session, lines) : session.match, unpostedFrom(session), TEXTS);
const phase = (session) => phaseOf(session, 0, true);

test("a duelist writes, posts, types the die, and then waits for the answer", () => {
  let session = begun("ルール: 決闘\n対戦者: A、B");
  const phases = [phase(session)];
  for (const [step, lines] of [
    [post],
    [enter, "B 先攻判定 [3,0]"],
    [enter, "A 先攻判定 [7,2]"],
    [post, "A 能力 POW"],
    [enter, "B 能力 SPD"],
    [post, "A 攻撃"],
    [enter, "A 裁定 HP 30"],
    [enter, "A 攻撃 [4,4]"],
    [enter, "B 降参"],
    [post],
  ]) {
    session = step(session, lines);
    phases.push(phase(session));
  }
  expect(phases.join(" ")).toBe("write die die write answer write die die answer write over");
});

test("a tied initiative is asked for in a new post", () => {
  const session = enter(post(begun("ルール: 決闘\n対戦者: A、B")), "A 先攻判定 [7,2]\nB 先攻判定 [7,2]");
  expect(phase(session)).toBe("write");
});

test("undoing a mistyped die asks for the die again, not for a second post", () => {
  const session = undone(enter(post(begun(duelOpening()), "A 攻撃"), "A 攻撃 [4,4]"));
  expect([phase(session), postJustCopied(session)]).toEqual(["die", undefined]);
});

test("a post that was only copied is taken back with its role-play, and withdraws nothing", () => {
  const copied = post(begun(duelOpening()), "A RP 行くよ！\nA 攻撃");
  const { session, roleplay } = withPostTakenBack(copied, postJustCopied(copied));
  expect([roleplay, phase(session), roleplayOf(session.match)]).toEqual(["行くよ！", "write", []]);
  expect(newsSince(session.match, unpostedFrom(session))).toMatchObject({ withdrawn: [], fresh: { length: 1 } });
});

test("a post that is due stays due after an adjustment", () => {
  const sheets = "ルール: 実戦形式\nキャラ: A\nHP100 反応20\nキャラ: B\nHP100";
  const placed = enter(post(begun(`${sheets}\nA 反応 [50]\nB 反応 [10]`)), "A 配置 A0");
  const adjusted = enter(placed, "B 裁定 HP -5");
  expect([placed, adjusted, post(adjusted)].map(phase)).toEqual(["write", "write", "answer"]);
});

test("a chosen start lapses when its entry is undone", () => {
  const session = enter(begun(duelOpening()), "A 攻撃 [4,4]");
  expect([session, undone(session)].map(({ match }) => standingStart(match, 5))).toEqual([5, undefined]);
  expect(standingStart(undone(session).match, 0)).toBe(0);
});

test("a match that came under way is reported from the player's last declaration", () => {
  const turn = `${duelOpening()}A 攻撃 [4,4]\nB 攻撃 [1,2]\nB 攻撃 [1,3]`;
  for (const session of [begun(turn), begun(`${turn}\nA 攻撃`)]) {
    const { fresh } = newsSince(session.match, unpostedFrom(session));
    expect(fresh.flatMap(({ move }) => move.dice?.join() ?? [])).toEqual(["4,4", "1,2", "1,3"]);
  }
});

test("a save of format 1 goes on after the post that it last copied", () => {
  const { match, posts, arrivedWith, ...rest } = begun(`${duelOpening()}A 攻撃 [4,4]\nB 攻撃 [1,2]`);
  const session = storedSession(match, { ...rest, posted: { from: 4, to: 6 } });
  expect(unpostedFrom(session)).toBe(6);
  expect(session.posts[0].text).toContain("Aの攻撃 POW [4,4]");
});

test.each([
  ["duel", duel, DUEL],
  ["tactics", tactics, TWO_V_TWO],
])("in %s, each of the player's dice follows a post, and the posts leave no entry out", (_, rules, settings) => {
  let dice = 0;
  const walk = (seed) => {
    const random = seededRandom(seed);
    let session = newSession(unwrap(startMatch(rules, settings)), { poster: 0 });
    let asked = false;
    for (let step = 0; step < 120 && phaseOf(session, 0, false) !== "over"; step++) {
      const now = phaseOf(session, 0, false);
      if (now === "write") {
        [session, asked] = [post(session), true];
        continue;
      }
      const move = randomInput(rules, session.match.state, random);
      expect(pendingRequests(session.match).some(({ fighter }) => fighter === 0)).toBe(now !== "answer");
      if (move.type === "roll" && move.fighter === 0) {
        expect(asked).toBe(true);
        [asked, dice] = [false, dice + 1];
      }
      session = stepped(session, playUnasked(unwrap(play(session.match, move)), session));
    }
    const { posts, match } = post(session);
    expect(posts.map(({ from }) => from)).toEqual([0, ...posts.slice(0, -1).map(({ to }) => to)]);
    expect(posts.at(-1).to).toBe(entryCount(match));
  };
  fc.assert(fc.property(fc.nat(), walk), { numRuns: 10 });
  expect(dice).toBeGreaterThan(40);
});

test("a template comes back from its link, and a cut or huge link is refused", () => {
  const template = { name: "旅団<b>式", text: "｛結果｝\n「{ロール}」😀" };
  const packed = packTemplate(template);
  expect(unpackTemplate(packed)).toEqual(template);
  expect(unpackTemplate(Buffer.from(JSON.stringify(template)).toString("base64url"))).toEqual(template);
  expect([packed.slice(0, -3), "A".repeat(1_000_000), ""].map(unpackTemplate)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
