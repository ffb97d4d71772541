import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../../../src/dice/random.ts";
import { RULE_SETS } from "../../../../src/games/index.ts";
import { EFFECT_IDS, wall } from "../../../../src/games/tactics/engine/board/field.ts";
import { FIELD_IDS } from "../../../../src/games/tactics/engine/board/fields.ts";
import { STATUSES } from "../../../../src/games/tactics/engine/sheet/statuses.ts";
import { tactics } from "../../../../src/games/tactics/index.ts";
import { tacticsRulebook } from "../../../../src/games/tactics/text/rulebook.ts";
import { play, startMatch } from "../../../../src/match/match.ts";
import { pendingRequests } from "../../../../src/match/requests.ts";
import { nameKey } from "../../../../src/rules/names.ts";
import { randomInput } from "../../../../src/rules/random-play.ts";
import { unwrap } from "../../../../src/rules/result.ts";
import { LANGUAGES } from "../../../../src/text/language.ts";
import { describeEntry } from "../../../../src/text/log.ts";
import { writePost, writeThreads } from "../../../../src/text/post.ts";
import { describeRefusal } from "../../../../src/text/refusals.ts";
import { writeReport } from "../../../../src/text/report.ts";
import { wordsOf } from "../../../../src/text/rule-text.ts";
import { readScript } from "../../../../src/text/script/read.ts";
import { writeScript } from "../../../../src/text/script/write.ts";
import { AWKWARD_NAMES, anySheet } from "../../../support/sheets.ts";

const CUSTOM = {
  name: "屋内戦",
  rows: 3,
  columns: 4,
  altitude: { min: -1, max: 2 },
  walls: [wall("B1", "A1"), wall("B2", "B3")],
  effects: EFFECT_IDS.slice(2),
};

const setups = (field) =>
  fc.record({
    field: fc.constant(field),
    fighters: fc
      .uniqueArray(anySheet, { minLength: 2, maxLength: 4, selector: ({ name }) => nameKey(name) })
      .map((sheets) => sheets.map((sheet, index) => ({ ...sheet, side: index % 2 ? "守護者" : "破壊者" }))),
    altitude: field === "standard" ? fc.constantFrom(null, { min: -1, max: 3 }) : fc.constant(null),
    stage: fc.constantFrom("", ...AWKWARD_NAMES),
    turnCap: fc.constantFrom(null, 3),
    doubleZero: fc.constantFrom(0, 100),
    profile: fc.constantFrom({}, { overrides: { "poison.hp": 7, "range.2.1": -5, "exa.step": 20 } }),
    notes: fc.array(fc.constantFrom(...AWKWARD_NAMES), { maxLength: 2 }),
  });

/** Random play, with what only people do mixed in: adjustments, one-off modifiers, pauses and unrolled checks. */
function humanInput(match, random) {
  const input = randomInput(tactics, match.state, random);
  const fighter = random(match.state.fighters.length);
  const adjustments = [
    { fighter, field: "hp", value: random(3) },
    { fighter, field: "ap", value: 0 },
    { fighter, field: "cell", value: { row: 0, column: 0, altitude: 0 } },
    { fighter, field: "status", status: STATUSES[random(STATUSES.length)], present: random(4) > 0 },
    { fighter, field: "status", status: "rage", present: true, source: random(2) },
    { fighter, field: "modifier", stat: random(2) ? "hp" : "accuracy", amount: random(21) - 10, turns: 2 },
  ];
  const reason = AWKWARD_NAMES[random(AWKWARD_NAMES.length)];
  if (random(12) === 0) return { type: "adjust", adjustment: adjustments[random(adjustments.length)], reason };
  if (random(200) === 0) return { type: "concede", fighter };
  if (input.type === "roll") return random(4) === 0 ? { ...input, dice: null } : input;
  const extras = [{}, {}, { pause: true }, { modifiers: { accuracy: 10 } }][random(4)];
  return input.command.type === "attack" ? { ...input, command: { ...input.command, ...extras } } : input;
}

function playedMatch(setup, seed, onRefusal = () => {}) {
  const random = seededRandom(seed);
  let match = unwrap(startMatch(tactics, setup));
  for (let tries = 0; tries < 150 && !match.state.outcome; tries++) {
    const played = play(match, humanInput(match, random));
    if (played.ok) match = played.value;
    else onRefusal(match, played.refusal);
  }
  return match;
}

const moves = ({ record }) => record.entries.map(({ move }) => move);
const BROKEN = /undefined|NaN|\bnull\b|\[object|\bfalse\b/;

describe.each([...FIELD_IDS, CUSTOM])("on %j", (field) => {
  it("any match survives record → script → record, in both languages", () => {
    const property = fc.property(setups(field), fc.nat(), fc.constantFrom(...LANGUAGES), (setup, seed, language) => {
      const match = playedMatch(setup, seed);
      const script = writeScript(match, language);
      const read = readScript(RULE_SETS, script);
      expect(read.refusal && [script.split("\n")[read.refusal.line - 1], read.refusal.message.en]).toBeUndefined();
      expect(moves(read.value.match)).toEqual(moves(match));
      expect(read.value.match.state).toEqual(match.state);
      expect(writeScript(read.value.match, language)).toBe(script);
    });
    fc.assert(property, { numRuns: 5, endOnFailure: true });
  });

  it("everything that happens has words, and a section of the rules page", () => {
    const sections = tacticsRulebook.ja.map(({ id }) => id);
    const property = fc.property(setups(field), fc.nat(), fc.constantFrom(...LANGUAGES), (setup, seed, language) => {
      const said = [];
      const match = playedMatch(setup, seed, (at, refusal) => said.push(describeRefusal(at, refusal, language)));
      const words = wordsOf(tactics, language);
      for (const state of match.states) {
        said.push(...pendingRequests({ ...match, state }).map((open) => Object.values(words.request(open, state))));
      }
      said.push(...tactics.choices(match.state).map((choice) => words.choice(choice, match.state)));
      said.push(writeReport(match, language), writePost(match, { language, board: true }));
      expect(said.join("\n")).not.toMatch(BROKEN);
      const lines = match.record.entries.flatMap((_, index) => describeEntry(match, index, language));
      expect(lines.filter(({ rule }) => !sections.includes(rule))).toEqual([]);
    });
    fc.assert(property, { numRuns: 4, endOnFailure: true });
  });

  it("the opening post reads back as a script", () => {
    const property = fc.property(setups(field), fc.constantFrom(...LANGUAGES), (setup, language) => {
      const fighters = setup.fighters.map(({ screenshot: _link, ...sheet }) => sheet);
      const match = unwrap(startMatch(tactics, { ...setup, fighters }));
      const { title, post } = writeThreads(match, language).referee;
      expect(unwrap(readScript(RULE_SETS, `${title}\n${post}`)).match.state).toEqual(match.state);
    });
    fc.assert(property, { numRuns: 5, endOnFailure: true });
  });
});
