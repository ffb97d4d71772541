import fc from "fast-check";
import { expect, test } from "vitest";
import { think } from "../../../../src/analysis/bot.ts";
import { simulate } from "../../../../src/analysis/lab.ts";
import { botsFor, findBot } from "../../../../src/analysis/rule-analysis.ts";
import { finish } from "../../../../src/analysis/work.ts";
import { seededRandom } from "../../../../src/dice/random.ts";
import { boldBot, casualBot, perfectBot } from "../../../../src/games/duel/analysis/bots.ts";
import { bestPlayLength, ordinaryLength } from "../../../../src/games/duel/analysis/length.ts";
import { analyzeDuel } from "../../../../src/games/duel/analysis/position.ts";
import { DUEL_PRESET_IDS, presetOf, withPreset } from "../../../../src/games/duel/engine/presets.ts";
import { STANDARD_DUEL } from "../../../../src/games/duel/engine/settings.ts";
import { duel } from "../../../../src/games/duel/index.ts";
import { RULE_SETS } from "../../../../src/games/index.ts";
import { LANGUAGES } from "../../../../src/text/language.ts";
import { randomMatch } from "../../../support/play.ts";
import { rulesWith, smallRules } from "./duels.ts";

const lab = (settings, bots, matches) => finish(simulate(duel, { settings, bots, matches, seed: "bots" }));
const scoreOf = ({ sides, draws }) => sides[0].wins.share.value + draws.share.value / 2;

test("the duel's bots keep their ids, and every bot has a name in each language", () => {
  expect(botsFor(duel).map(({ id }) => id)).toEqual(["casual", "bold", "perfect"]);
  expect([findBot(duel), findBot(duel, "bold"), findBot(duel, "nobody")]).toEqual([casualBot, boldBot, undefined]);
  for (const rules of RULE_SETS) {
    for (const language of LANGUAGES) {
      expect(Object.keys(rules.text.bots[language])).toEqual(botsFor(rules).map(({ id }) => id));
    }
  }
});

test("every bot gives a legal command in any position, within a budget or past it", () => {
  let couldHeal = 0;
  fc.assert(
    fc.property(smallRules, fc.nat(), fc.constantFrom(undefined, { positions: 1 }), (settings, seed, budget) => {
      for (const state of randomMatch(duel, settings, seed, 60).states) {
        const legal = duel.choices(state).map(({ command }) => command);
        for (const bot of legal.length > 0 ? botsFor(duel) : []) {
          const command = finish(think(bot, state, seededRandom(seed), budget));
          expect(legal).toContainEqual(command);
          if (bot !== boldBot || !legal.some(({ type }) => type === "heal")) continue;
          expect(command.type).not.toBe("heal");
          couldHeal++;
        }
      }
    }),
    { numRuns: 20 },
  );
  expect(couldHeal).toBeGreaterThan(20);
});

test("the default bot gives a match of ordinary length, and uses every kind of move", () => {
  const seen = new Set();
  const watched = {
    id: "watched",
    decide(...given) {
      const command = casualBot.decide(...given);
      seen.add(command.type + (command.ability ?? ""));
      return command;
    },
  };
  const { turns } = lab(STANDARD_DUEL, [watched], 500);
  expect(turns.mean.low).toBeGreaterThan(9);
  expect(turns.mean.high).toBeLessThan(13);
  expect([...seen]).toEqual(expect.arrayContaining(["attack", "heal", "attackPOW", "attackSPD", "attackWIZ"]));
});

test("the bold bot beats a fixed attacker who does not heal", () => {
  const fixed = {
    id: "pow",
    decide: ({ phase }) => (phase.type === "ability" ? { type: "ability", ability: "WIZ" } : { type: "attack" }),
  };
  expect(scoreOf(lab(STANDARD_DUEL, [boldBot, fixed], 2000))).toBeGreaterThan(0.52);
});

test("the perfect bot scores about 0.94 against a pure SPD attacker", () => {
  const spd = {
    id: "spd",
    decide: ({ phase }) => (phase.type === "ability" ? { type: "ability", ability: "SPD" } : { type: "attack" }),
  };
  expect(scoreOf(lab(STANDARD_DUEL, [perfectBot, spd], 1000))).toBeCloseTo(0.94, 1.3);
});

test("perfect play scores in the lab what the solver says", () => {
  const settings = rulesWith({ hp: [9, 6], survivalLimit: 1, healLimit: 2 });
  const exact = finish(analyzeDuel(duel.start(settings).state)).scores[0].value;
  expect(Math.abs(scoreOf(lab(settings, [perfectBot], 2000)) - exact)).toBeLessThan(0.03);
});

test("the standard duel takes about 226 turns under best play", () => {
  const { low, high } = finish(bestPlayLength(duel, STANDARD_DUEL)).report.turns.mean;
  expect([low < 226, high > 226, low > 150]).toEqual([true, true, true]);
});

test("the presets do what they say", () => {
  const best = (id) => finish(bestPlayLength(duel, withPreset(STANDARD_DUEL, id))).report.turns;
  expect(Math.round(finish(ordinaryLength(duel, withPreset(STANDARD_DUEL, "short"))).turns.mean.value)).toBe(6);
  expect(best("short").mean.high).toBeLessThan(7);
  expect(best("no-stall").p90).toBeLessThan(17);
});

test("a preset replaces the house rules, keeps names and notes, and is recognised", () => {
  const own = rulesWith({ hp: [9, 8], turnCap: 3, notes: ["雨"] });
  expect([presetOf(own), presetOf(rulesWith({ hp: [35, 20] }))]).toEqual([undefined, undefined]);
  for (const id of DUEL_PRESET_IDS) {
    const settings = withPreset(own, id);
    expect(duel.settingsSchema.parse(settings)).toMatchObject({
      turnCap: null,
      notes: ["雨"],
      fighters: [{ name: "A" }, { name: "B" }],
    });
    expect(presetOf(settings)).toBe(id);
  }
});
