import { readFileSync } from "node:fs";
import { base64urlnopad } from "@scure/base";
import { expect, test } from "vitest";
import { investigate } from "../../src/analysis/findings.ts";
import { botsFor } from "../../src/analysis/rule-analysis.ts";
import { finish } from "../../src/analysis/work.ts";
import { seededRandom } from "../../src/dice/random.ts";
import { RULE_SETS, ruleSetById } from "../../src/games/index.ts";
import { unwrap } from "../../src/rules/result.ts";
import {
  houseRuleOf,
  MAX_HOUSE_RULE_LENGTH,
  packHouseRule,
  unpackHouseRule,
  withHouseRule,
} from "../../src/text/house-rule.ts";
import { lengthInWords } from "../../src/text/house-rule-length.ts";
import { codeIn, houseRulePost } from "../../src/text/house-rule-post.ts";

const CLUBS = {
  duel: { fighters: [{ hp: 30 }, { hp: 25 }], healLimit: 2, damageModifier: [0, -2], start: { turn: 3, first: 0 } },
  tactics: {
    fighters: [{ stats: { hp: 777 } }, { stats: { hp: 777 } }],
    field: { name: "中庭", rows: 4, columns: 5 },
    dictionary: [{ kind: "word", name: "追撃n", meaning: "固定ダメージn" }],
    turnCap: 5,
    capResult: "hp-share",
  },
  opposed: { fighters: [{ hp: 30 }, { hp: 10 }, { hp: 10 }], bands: [{ roll: "attack", from: 1, to: 5, damage: 2 }] },
};

const named = (fighters, prefix) => fighters.map((fighter, seat) => ({ ...fighter, name: `${prefix}${seat}` }));

function club(id) {
  const rules = ruleSetById(id);
  const { start, ...setup } = { ...CLUBS[id], fighters: named(CLUBS[id].fighters, "秘密") };
  const settings = rules.settingsSchema.parse(setup);
  const rule = houseRuleOf(rules, { ...settings, start }, "<b>うちの流儀</b>");
  return { rules, settings, rule, code: unwrap(packHouseRule(rule)) };
}

test.each(Object.keys(CLUBS))("a %s rule arrives whole, with nothing of its fighters", (id) => {
  const { rules, settings, rule, code } = club(id);
  const arrived = unwrap(unpackHouseRule(RULE_SETS, code)).rule;
  expect(arrived).toEqual(rule);
  expect(JSON.stringify(arrived)).not.toMatch(/秘密|777|start/);
  const strangers = named(
    CLUBS[id].fighters.map(({ hp: _hp, ...rest }) => rest),
    "客",
  );
  const theirs = withHouseRule(rules.settingsSchema.parse({ fighters: strangers }), arrived);
  expect(rules.settingsSchema.parse(theirs)).toEqual({ ...settings, fighters: named(settings.fighters, "客") });
});

test("the codes of format 1 still open", () => {
  const codes = JSON.parse(readFileSync("test/fixtures/house-rules-1.json", "utf8"));
  expect(Object.keys(codes)).toEqual(Object.keys(CLUBS));
  for (const [id, code] of Object.entries(codes)) {
    const { rules, settings } = club(id);
    const { rule } = unwrap(unpackHouseRule(RULE_SETS, code));
    expect(rules.settingsSchema.parse(withHouseRule(settings, rule))).toEqual(settings);
  }
});

test("the last HP holds for further seats, and a rule takes out what it does not have", () => {
  const before = { fighters: named([{}, {}, {}, {}], "客"), hitModifier: [1, 0] };
  const after = withHouseRule(before, club("opposed").rule);
  expect(after.fighters.map(({ hp }) => hp)).toEqual([30, 10, 10, 10]);
  expect(after).not.toHaveProperty("hitModifier");
});

test("the code is found however a forum has treated the text", () => {
  const { rules, settings, rule, code } = club("duel");
  const post = houseRulePost(rules, settings, rule.name, code, "ja");
  const link = `https://club.example/#/house-rule/${code}`;
  const wrapped = (text) => text.replace(/.{40}/g, "$&\r\n");
  const wide = post.replace(/[!-~]/g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0));
  const forms = [
    post,
    wrapped(post).replace(/^/gm, "> "),
    wide,
    `${post}\nthanks`,
    link,
    wrapped(link),
    `ルールはこちら\n${wrapped(link)}\nsee you there`,
    wrapped(link).replace(/^/gm, "> "),
    link.replace(/.{25}/g, "$& "),
    `これです（${link}）。`,
    `${link}\nsee you there`,
    ` ${code}\n`,
  ];
  expect(forms.map(codeIn)).toEqual(forms.map(() => code));
  expect(codeIn("ルール: 決闘")).toBeUndefined();
});

test("a cut, altered, newer or oversized code is named as such", () => {
  const { rule, code } = club("tactics");
  const faultOf = (each) => unpackHouseRule(RULE_SETS, each).refusal?.code;
  for (let length = 0; length < code.length; length++)
    expect(faultOf(code.slice(0, length))).toBe("damaged-house-rule");
  expect(faultOf(code.slice(0, 20) + (code[20] === "A" ? "B" : "A") + code.slice(21))).toBe("damaged-house-rule");
  expect(faultOf(`2${code.slice(1)}`)).toBe("newer-house-rule");
  for (const rules of [
    { id: "chess", version: 1 },
    { id: "duel", version: 99 },
  ]) {
    expect(faultOf(unwrap(packHouseRule({ ...rule, rules })))).toBe("newer-house-rule");
  }
  expect(faultOf(code.padEnd(MAX_HOUSE_RULE_LENGTH + 1, "A"))).toBe("house-rule-too-large");
  const random = seededRandom("noise");
  const noise = base64urlnopad.encode(Uint8Array.from({ length: MAX_HOUSE_RULE_LENGTH }, () => random(256)));
  expect(packHouseRule({ ...rule, settings: { noise } }).refusal.code).toBe("house-rule-too-large");
});

test.each([
  [{ turnCap: 2 }, "約2ターン", "8割以上が2ターンです。CPUどうしの4試合の平均です。"],
  [
    { damageModifier: [-30, -30] },
    "9ターン以上",
    "約100%は、9ターンたっても決着しません。CPUどうしの4試合の平均です。",
  ],
])("the length under %j is put into words", (terms, turns, detail) => {
  const rules = ruleSetById("duel");
  const settings = rules.settingsSchema.parse({ fighters: named([{ hp: 99 }, { hp: 99 }], "客"), ...terms });
  const findings = finish(
    investigate(rules, { settings, bots: botsFor(rules).slice(0, 1), seed: "1", matches: 4, maxTurns: 9 }),
  );
  expect(lengthInWords(findings, 9, "ja")).toEqual({ figure: expect.stringMatching(`^${turns}・約?\\d+投稿`), detail });
});
