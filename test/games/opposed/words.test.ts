import { describe, expect, it } from "vitest";
import { RULE_SETS } from "../../../src/games/index.ts";
import { flawsOf } from "../../../src/games/opposed/analysis/flaws.ts";
import { SHAPE_IDS, settingsOfShape } from "../../../src/games/opposed/engine/presets.ts";
import { rulePost } from "../../../src/games/opposed/text/rulebook.ts";
import { play } from "../../../src/match/match.ts";
import { unwrap } from "../../../src/rules/result.ts";
import { composePost } from "../../../src/text/forum/compose.ts";
import { wordsOf } from "../../../src/text/rule-text.ts";
import { readScript } from "../../../src/text/script/read.ts";
import { synopsisOf } from "../../../src/text/story/story.ts";
import { summarize } from "../../../src/text/summary.ts";
import { openThread } from "../../../src/text/thread/open-thread.ts";
import { playPosts } from "../../../src/text/thread/play-posts.ts";
import { PostScanner } from "../../../src/text/thread/read-post.ts";
import { refereeThread } from "../../../src/text/thread/referee-thread.ts";

const HEADER = "ルール: 攻防\n対戦者: アオイ、レン、ミオ\n先攻順: アオイ、レン、ミオ\n";
const read = (...lines) => unwrap(readScript(RULE_SETS, HEADER + lines.join("\n")));

/** Plays one pasted post by a fighter. */
function pasted(match, fighter, text) {
  const body = text.split("\n").map((line, at) => ({ number: at + 1, text: line }));
  return playPosts(match, [new PostScanner(match).read({ line: 1, body }, fighter)]);
}

describe("a rule's flaws", () => {
  it.each([
    [["ダイス: 赤青", "特殊: 攻撃 90~100 = 成功"], "band-never-rolled"],
    [["00の扱い: 0", "特殊: 防御 100 = 成功"], "band-never-rolled"],
    [["防御: なし", "特殊: 防御 1~5 = 回復1"], "band-without-defense"],
    [["復活: 0"], "revival-never-rolled"],
    [["ダメージ: 0"], "no-damage"],
    [["特殊: 攻撃 1~100 = 失敗"], "no-damage"],
    [["復活: 1~100"], "never-falls"],
    [["特殊: 防御 1~100 = 回復1"], "healing-outruns"],
    [["特殊: 攻撃 1~100 = 回復1"], "last-two-stand"],
    [["復活回数: 1"], "limit-without-revival"],
  ])("%j is %s", (lines, code) => {
    expect(read(...lines).notices.map((notice) => notice.code)).toEqual([code]);
  });

  it("are not found where luck can still end it, nor in any shape", () => {
    expect(read("特殊: 防御 1~100 = 回復1", "特殊: 攻撃 100 = ダメージ+1").notices).toEqual([]);
    expect(SHAPE_IDS.flatMap((id) => flawsOf(settingsOfShape(id, ["甲", "乙"])))).toEqual([]);
  });
});

describe("a script, as it is typed", () => {
  const between = (names, line) => readScript(RULE_SETS, `ルール: 攻防\n対戦者: ${names}\n${line}`);

  it.each([
    ["甲、乙", "HP: 乙 8、甲 1,200", [1200, 8]],
    ["甲、乙", "HP: 全員１０", [10, 10]],
    ["甲、乙", "HP: 1,000", [1000, 1000]],
    ["甲、乙", "HP: 5, 100", [5, 100]],
    ["甲、乙、丙", "HP: 1,500、2,000、500", [1500, 2000, 500]],
    ["甲、乙、丙", "HP: 5,100,200", [5, 100, 200]],
  ])("gives %s the %s", (names, line, hp) => {
    expect(unwrap(between(names, line)).match.state.fighters.map((each) => each.hp)).toEqual(hp);
  });

  it.each([
    ["HP: 5,100", "2通りに読めます"],
    ["特殊: 攻撃 90以上 = ダメージ2", "「+」か「-」"],
    ["ダメージ: 1D6", "書けるもの：数値、差"],
  ])("is told why %s won't do", (line, cause) => {
    expect(between("甲、乙", line).refusal.message.ja).toContain(cause);
  });

  it.each(["→", " ⇒ ", "－＞", "・"])("may put %j between the names of an order", (sign) => {
    expect(unwrap(between("甲、乙・改", `先攻順: 乙・改${sign}甲`)).match.state.order).toEqual([1, 0]);
  });

  it("may answer in the editor's words", () => {
    const { settings } = read("判定: 小さい方が勝ち", "同値: 攻撃側の勝ち", "ダメージ: 1d100").match.state;
    expect(settings).toMatchObject({ contest: "low", tie: "attacker", damage: "roll" });
  });

  it.each(["アオイ 攻撃→ミオ [72]", "アオイ ミオに攻撃 ７２", "アオイ→ミオ 攻撃 [72]"])("attacks with %s", (line) => {
    expect(read(line).match.state).toEqual(read("アオイ 攻撃 ミオ [72]").match.state);
  });
});

it("writes the rule as a post, from its settings", () => {
  const post = rulePost(settingsOfShape("counter", ["甲", "乙"]), "ja");
  expect(post).toContain("同じ出目なら、攻撃側の勝ちです。");
  expect(post).toContain("・防御の出目が90〜99：防げたら反撃で1ダメージ");
  expect(rulePost(settingsOfShape("free-for-all", ["甲", "乙", "丙"]), "ja")).not.toMatch(
    /【防御】|・防御|と防御|同じ出目なら|復活/,
  );
  const { settings } = read("ダイス: 赤青", "特殊: 防御 9以上 = 成功", "特殊: 攻撃 2以下 = 失敗").match.state;
  expect(rulePost(settings, "ja")).toContain("・防御の出目が9〜10：必ず防御成功\n・攻撃の出目が1〜2：必ず外れ\n\n");
  expect(rulePost(settings, "en")).toContain("- A defence of 9 to 10:");
});

it("tells a defender what holds the attack off", () => {
  const { match } = read("特殊: 防御 1~5 = 成功", "アオイ 攻撃 レン [72]");
  const [request] = match.rules.requests(match.state);
  expect(wordsOf(match.rules, "ja").request(request, match.state).needs).toBe("攻撃は72。1〜5、72〜100なら防げます");
  const sure = read("同値: 攻撃側", "アオイ 攻撃 レン [100]").match.state;
  expect(wordsOf(match.rules, "ja").request(request, sure).needs).toBe("攻撃は100。防げる出目はありません");
});

describe("a pasted post", () => {
  it.each([
    "【攻撃→ミオ】",
    "【ミオに攻撃】",
    "【1ターン目・攻撃 ミオ】",
    "【攻撃/対象：ミオ】",
    "【アオイ 攻撃 ミオ】",
    "【アオイ→ミオ 攻撃】",
    "【アオイの攻撃→ミオ】",
    "【攻撃＠ミオ】",
    "【通常攻撃->ミオちゃん】",
    "【ミオへの攻撃】",
    "【攻撃】【ターゲット：ミオ】",
    "【攻撃】【対象：ミオ】",
    "【攻撃対象→ミオ】",
    "【HP5/攻撃→ミオ】",
    "【T1 攻撃 ミオ（残りHP5）】",
    "【攻撃1回目 ミオ】",
    "【行動：ミオに攻撃します】",
    "【「ミオ」に攻撃】",
  ])("attacks with %s", (tag) => {
    const { match } = pasted(read().match, 0, `いくよ！\n${tag}\n72`);
    expect(match.state.phase).toMatchObject({ type: "defense", target: 2, attack: { value: 72 } });
  });

  it.each(["【「再生の光」でミオに攻撃】", "【攻撃『再生の光』→ミオ HP5】"])("names its move in %s", (tag) => {
    const { match } = pasted(read().match, 0, `${tag}\n72`);
    expect(match.record.entries[0].move.command).toEqual({ type: "attack", target: 2, code: "再生の光" });
  });

  it.each(["【先攻・後攻判定】", "【先攻決め HP5】", "【先攻判定（振り直し）】"])("rolls initiative with %s", (tag) => {
    const { match } = unwrap(readScript(RULE_SETS, "ルール: 攻防\n対戦者: アオイ、レン"));
    expect(pasted(match, 1, `${tag}\n72`).match.state.fighters[1].initiative).toEqual([72]);
  });

  it("names a target by a word of their name that is nobody else's", () => {
    const names = "アオイ、レン・クロウ、ミオ・クロウ";
    const { match } = unwrap(readScript(RULE_SETS, HEADER.replaceAll("アオイ、レン、ミオ", names)));
    expect(pasted(match, 0, "【攻撃→ミオ】\n72").match.state.phase.target).toBe(2);
    expect(pasted(match, 0, "【攻撃→クロウ】\n72").failure.code).toBe("unknown-target");
  });

  it.each([
    "【攻撃→ミヲ】",
    "【1ターン目・攻撃 ミヲ「紅蓮」】",
    "【ミヲさんに攻撃】",
    "【攻撃（対象：ミヲ）】",
    "【アオイ→ミヲ 攻撃】",
    "【アオイ ミヲに攻撃】",
    "【アオイの攻撃→ミヲ】",
    "【攻撃】【対象：ミヲ】",
    "【対象：ミヲ】",
    "【攻撃対象：ミヲ】",
    "【攻撃▶ミヲ】",
    "【ミヲ 攻撃】",
  ])("is told that %s names nobody", (tag) => {
    expect(pasted(read().match, 0, `${tag}\n72`).failure.message.ja).toMatch(/「ミヲ」が誰.*レン、ミオです/);
  });

  it.each([
    "【攻撃力アップ】",
    "【攻撃→命中】",
    "【レン 攻撃→ミヲ】",
    "【相手 HP3】",
    "【防御 +10】",
    "【一気に攻撃】",
    "【攻撃再開】",
  ])("has no target in %s", (tag) => {
    const { match } = pasted(read().match, 0, `${tag}【攻撃 ミオ】\n72`);
    expect(match.state.phase).toMatchObject({ type: "defense", target: 2 });
  });

  it("has one target, and the one that was declared", () => {
    expect(pasted(read().match, 0, "【攻撃 ミオ】【対象：レン】\n72").failure.code).toBe("several-targets");
    expect(pasted(read("アオイ 攻撃 レン").match, 0, "【攻撃 ミオ】\n72").failure.code).toBe("not-awaited");
  });

  it.each([
    "【防御→アオイ】",
    "【防御→アオ】",
    "【防御】【攻撃→命中】【アオイがレンに攻撃】【アオイ レンに攻撃】",
    "【防御（対アオイ）】",
    "【防御ロール】",
    "【防御/HP5】",
    "【攻撃→HP5】【防御・1ターン目】",
    "【アオイの攻撃】【防御】【レンの攻撃】",
  ])("defends with %s", (tag) => {
    expect(pasted(read("アオイ 攻撃 レン [72]").match, 1, `${tag}\n40`).match.state.fighters[1].hp).toBe(4);
  });

  it("has one roll", () => {
    expect(pasted(read("アオイ 攻撃 レン [72]").match, 1, "【防御】【攻撃 ミオ】\n40").failure.code).toBe(
      "one-roll-a-post",
    );
  });

  it.each(["ja", "en"])("that the companion wrote in %s is read as it was played", (language) => {
    const whole = read(
      "ダメージ: 出目",
      "HP: 50",
      "復活: 60~100",
      "アオイ 攻撃 レン 「紅蓮」 [72]",
      "レン 防御 [40]",
      "アオイ ダメージ [99]",
      "レン 復活 [60]",
      "レン 攻撃 ミオ [3]",
      "ミオ 防御 [9]",
    ).match;
    let [own, theirs] = Array(2).fill(read("ダメージ: 出目", "HP: 50", "復活: 60~100").match);
    for (const { move } of whole.record.entries) {
      if (move.type === "roll") {
        const template = "{working}\n{results}{HP}\n{declaration}";
        const { text } = composePost(own, { language, template, since: 0, poster: move.fighter, roleplay: "" });
        const played = pasted(theirs, move.fighter, `${text}\n${move.dice}`);
        expect([played.failure, played.posts[0].disputes]).toEqual([undefined, []]);
        theirs = played.match;
      }
      own = unwrap(play(own, move));
    }
    expect(theirs.state).toEqual(whole.state);
  });
});

it("opens a thread that begins with its settings", () => {
  const { start, posts } = unwrap(openThread(RULE_SETS, `${HEADER}\nアオイ 2019年3月23日\n【攻撃 レン】\n72`));
  expect([start.rules.id, posts.length]).toEqual(["opposed", 1]);
});

it("is told from a duel by its defences, in a thread with no settings", () => {
  const thread = (...posts) =>
    unwrap(openThread(RULE_SETS, posts.map((post) => post.replace(" ", " 2019年3月23日\n")).join("\n\n")));
  const { start, posts } = thread(
    "アオイ 【先攻判定】\n72",
    "レン 【先攻判定】\n30",
    "ミオ 【先攻判定】\n10",
    "観客 がんばれ！",
    "アオイ 【ミオに攻撃】\n80",
    "ミオ 【防御】\n20",
  );
  const { rules, fighters } = summarize(refereeThread(start, posts).match);
  expect([rules, ...fighters.map(({ name, hp }) => name + hp)]).toEqual(["opposed", "アオイ5", "レン5", "ミオ4"]);
  expect(thread("アオイ 【先攻判定】\n72", "レン 【先攻判定】\n30", "アオイ 【攻撃】\n80").start.rules.id).toBe("duel");
  const dodging = [
    "アオイ 【先攻判定】【POW】\n72",
    "レン 【先攻判定】【SPD】\n30",
    "アオイ 【攻撃】\n80",
    "レン 【回避】\n11",
  ];
  expect(thread(...dodging).start.rules.id).toBe("duel");
});

it("tells its places and its deciding blow, which a failed revival follows", () => {
  const { match } = read(
    "HP: 1",
    "防御: なし",
    "復活: 100",
    "アオイ 攻撃 レン [5]",
    "レン 復活 [1]",
    "ミオ 攻撃 「雷」 [5]",
    "アオイ 復活 [1]",
  );
  expect(synopsisOf({ match })).toMatchObject({
    places: ["1位 ミオ", "2位 アオイ", "3位 レン"],
    blow: ["ミオがアオイに「雷」", "アオイに1ダメージ HP 1→0"],
  });
});
