import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/dice/random.ts";
import { RULE_SETS } from "../../src/games/index.ts";
import { tactics } from "../../src/games/tactics/index.ts";
import { compareCopies } from "../../src/match/copies/compare.ts";
import { findCopy } from "../../src/match/copies/find.ts";
import { correctRoll } from "../../src/match/correction.ts";
import { effectiveEntries } from "../../src/match/history.ts";
import { openRecord, play, playAll, startMatch } from "../../src/match/match.ts";
import { roleplayOf } from "../../src/match/roleplay.ts";
import { randomInput } from "../../src/rules/random-play.ts";
import { unwrap } from "../../src/rules/result.ts";
import { describeEntry } from "../../src/text/log.ts";
import { readMatch } from "../../src/text/read-match.ts";
import { playLines } from "../../src/text/script/read.ts";
import { writeScript } from "../../src/text/script/write.ts";
import { duelOpening, matchOf } from "../support/script.ts";
import { FIRST, SECOND } from "../support/two-versions.ts";

const opening = matchOf(duelOpening());
const on = (match, ...lines) => unwrap(playLines(match, lines.join("\n")));
const count = (match) => match.record.entries.length;
const moved = (match, ...moves) => unwrap(playAll(match, moves));
const backTo = (match, earlier) => moved(match, { type: "rewind", to: count(earlier) });
const edited = (match, nth, text) => {
  const { fighter, index } = roleplayOf(match)[nth];
  return moved(match, { type: "roleplay", fighter, text, replaces: index });
};
const texts = (match) => roleplayOf(match).map(({ text }) => text);
const told = (match, entries) =>
  entries.flatMap((index) => describeEntry(match, index, "ja").map(({ text }) => text)).join();
const relation = (saved, arrived) => compareCopies(saved, arrived).relation;

const one = on(opening, "A 攻撃 [5,6]");
const two = on(one, "B 攻撃 [4,4]");
/** The same position as `one`, with a slip in its record that the other player never saw. */
const oneAfterSlip = on(backTo(on(opening, "A 回復 [1,2]"), opening), "A 攻撃 [5,6]");

describe("moves", () => {
  test("a copy that has played on continues the saved one, entry for entry", () => {
    const { relation, onlySaved, onlyArrived, updated } = compareCopies(one, two);
    expect([relation, onlySaved, updated.record]).toEqual(["continues", [], two.record]);
    expect(told(two, onlyArrived)).toContain("Bの攻撃");
  });

  test("an earlier copy is older, and brings nothing", () => {
    expect(compareCopies(two, one)).toMatchObject({ relation: "older", onlyArrived: [], updated: undefined });
  });

  test("slips that were undone, and who rolled the dice, make no difference", () => {
    expect(relation(oneAfterSlip, one)).toBe("same");
    expect(relation(oneAfterSlip, two)).toBe("continues");
    expect(relation(two, oneAfterSlip)).toBe("older");
    expect(relation(on(opening, "A 攻撃 [5,6] 端末のダイス"), one)).toBe("same");
  });

  test("copies that went different ways name the entries where they part", () => {
    const other = on(one, "B 回復 [3,3]");
    const { relation, shared, onlySaved, onlyArrived, updated } = compareCopies(two, other);
    expect([relation, shared.length]).toEqual(["diverged", count(one)]);
    expect(told(two, onlySaved)).toContain("Bの攻撃");
    expect(told(other, onlyArrived)).toContain("Bの回復");
    expect(updated.state).toEqual(other.state);
    expect(updated.record.entries.slice(0, count(two))).toEqual(two.record.entries);
  });

  test("a correction made in sight of all that is saved continues it, and names what it withdraws", () => {
    const corrected = unwrap(correctRoll(two, count(one) - 1, [7, 7])).replayed;
    for (const saved of [two, on(oneAfterSlip, "B 攻撃 [4,4]")]) {
      const { relation, onlySaved, updated } = compareCopies(saved, corrected);
      expect([relation, updated.state]).toEqual(["continues", corrected.state]);
      expect(told(saved, onlySaved)).toContain("Aの攻撃");
    }
    expect(relation(corrected, two)).toBe("older");
  });

  test("a correction that crossed with a move has diverged", () => {
    expect(relation(two, unwrap(correctRoll(one, count(one) - 1, [7, 7])).replayed)).toBe("diverged");
  });

  test("a rewind continues a match, though it is shorter; the copy from before it is older, but can be taken", () => {
    const rewound = backTo(two, one);
    expect(relation(two, rewound)).toBe("continues");
    const { relation: before, updated } = compareCopies(rewound, two);
    expect([before, updated.state]).toEqual(["older", two.state]);
  });

  test("where each has stood in the other's place, the player is asked", () => {
    expect(relation(on(oneAfterSlip, "B 攻撃 [4,4]"), backTo(two, one))).toBe("diverged");
  });

  test("other settings cannot be taken in", () => {
    const other = matchOf(duelOpening("POW POW", "HP: 50"));
    expect(compareCopies(one, other)).toMatchObject({ relation: "diverged", sameTerms: false });
    expect(compareCopies(one, other).updated).toBeUndefined();
  });

  test("a save from an older rule version is continued by a copy refereed under the new one", () => {
    const under = (rules, match) =>
      moved(unwrap(startMatch(rules, match.state.settings)), ...match.record.entries.map(({ move }) => move));
    const arrived = under(SECOND, on(backTo(on(one, "B 回復 [1,1]"), one), "B 攻撃 [4,4]"));
    const { relation, updated } = compareCopies(openRecord(SECOND, under(FIRST, one).record), arrived);
    expect([relation, updated.state]).toEqual(["continues", two.state]);
  });
});

describe("role-play", () => {
  const spoken = on(opening, "A RP いざ", "A 攻撃 [5,6]");

  test("an edit or a removal continues a match, and the text before it is older", () => {
    for (const [text, left] of [
      ["参る", ["参る"]],
      ["", []],
    ]) {
      const saved = backTo(on(spoken, "B 回復 [1,1]"), spoken);
      const { relation: after, updated } = compareCopies(saved, edited(spoken, 0, text));
      expect([after, texts(updated)]).toEqual(["continues", left]);
      expect(relation(updated, spoken)).toBe("older");
    }
  });

  test("an edit here survives the other side's next move, and theirs arrives though this copy is ahead", () => {
    const [reworded, ahead] = [edited(spoken, 0, "参る"), on(spoken, "B RP 応", "B 攻撃 [4,4]")];
    for (const { relation, updated } of [compareCopies(reworded, ahead), compareCopies(ahead, reworded)]) {
      expect([relation, texts(updated), updated.state]).toEqual(["continues", ["参る", "応"], two.state]);
    }
  });

  test("two edits of one passage have diverged", () => {
    const { relation, onlySaved, onlyArrived, updated } = compareCopies(
      edited(spoken, 0, "甲"),
      edited(spoken, 0, "乙"),
    );
    expect([relation, onlySaved, onlyArrived, texts(updated)]).toEqual(["diverged", [4], [4], ["乙"]]);
  });

  test("players who each wrote only their own end with both, in order", () => {
    const answered = on(one, "B RP 応", "B 攻撃 [4,4]");
    for (const { relation, updated } of [compareCopies(spoken, answered), compareCopies(answered, spoken)]) {
      expect([
        relation,
        writeScript(updated)
          .replace(/^#.*\n/gm, "")
          .match(/^. (RP|攻撃)/gm),
      ]).toEqual(["continues", ["A RP", "A 攻撃", "B RP", "B 攻撃"]]);
    }
  });

  test("the same words, said again later, are new", () => {
    const again = on(spoken, "A RP いざ");
    expect(texts(compareCopies(backTo(on(spoken, "B 回復 [1,1]"), spoken), again).updated)).toEqual(["いざ", "いざ"]);
  });

  test("a correction does not sweep away role-play that its maker never read", () => {
    const corrected = unwrap(correctRoll(two, count(one) - 1, [7, 7])).replayed;
    expect(relation(on(two, "A RP ぐっ"), corrected)).toBe("diverged");
  });
});

describe("any two copies", () => {
  let written = 0;
  function wander(from, random, steps) {
    let match = from;
    for (let step = 0; step < steps; step++) {
      const passage = roleplayOf(match)[random(3)];
      const text = `text ${written++}`;
      const move =
        [
          { type: "rewind", to: Math.max(0, count(match) - 1 - random(4)) },
          { type: "roleplay", fighter: random(2), text },
          passage && {
            type: "roleplay",
            fighter: passage.fighter,
            text: random(3) ? text : "",
            replaces: passage.index,
          },
        ][random(7)] ?? randomInput(match.rules, match.state, random);
      match = (move && play(match, move).value) ?? match;
    }
    return match;
  }
  const held = (match, left = []) => [
    ...effectiveEntries(match).flatMap(({ index, move }) => (left.includes(index) ? [] : JSON.stringify(move))),
    ...roleplayOf(match).flatMap(({ index, text }) => (left.includes(index) ? [] : text)),
  ];

  test("an update only adds entries, drops nothing that it does not name, brings all that it names, and is final", () => {
    const seen = { same: 0, continues: 0, older: 0, diverged: 0 };
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = seededRandom(seed);
        const common = wander(opening, random, random(10));
        const [saved, arrived] = [0, 1].map(() => wander(common, random, random(6)));
        const { relation, onlySaved, onlyArrived, updated } = compareCopies(saved, arrived);
        seen[relation]++;
        expect(updated !== undefined || relation === "same" || relation === "older").toBe(true);
        if (!updated) return;
        expect(updated.record.entries.slice(0, count(saved))).toEqual(saved.record.entries);
        const brought = held(
          arrived,
          [...arrived.record.entries.keys()].filter((index) => !onlyArrived.includes(index)),
        );
        expect(held(updated).sort()).toEqual([...held(saved, onlySaved), ...brought].sort());
        expect(["same", "older"]).toContain(compareCopies(updated, arrived).relation);
      }),
      { numRuns: 250 },
    );
    for (const cases of Object.values(seen)) expect(cases).toBeGreaterThan(10);
  });

  test("a tactics match is the same as its own script", () => {
    const { settings } = matchOf(readFileSync("test/fixtures/release-1/tactics.txt", "utf8")).state;
    for (let seed = 0; seed < 10; seed++) {
      const match = wander(unwrap(startMatch(tactics, settings)), seededRandom(seed), 80);
      expect(relation(match, matchOf(writeScript(match)))).toBe("same");
    }
  });

  test.each(["duel", "tactics"])(
    "the first release's link, script and record of one %s match are the same",
    (rules) => {
      const [record, ...others] = ["json", "link", "txt"].map(
        (kind) => unwrap(readMatch(RULE_SETS, readFileSync(`test/fixtures/release-1/${rules}.${kind}`, "utf8"))).match,
      );
      expect(others.map((other) => relation(record, other))).toEqual(["same", "same"]);
    },
  );
});

describe("finding the saved copy", () => {
  const unrelated = matchOf(duelOpening().replace("[7,2]", "[8,1]"));
  const fresh = matchOf("ルール: 決闘\n対戦者: A、B");
  const found = (saves, arrived) => saves.indexOf(findCopy(saves, arrived)?.saved);

  test("the identity decides, however the copies differ", () => {
    expect(
      found(
        [
          { match: one, identity: "x" },
          { match: unrelated, identity: "y" },
        ],
        { match: two, identity: "y" },
      ),
    ).toBe(1);
  });

  test("of two that were both kept, it is the one that the arrival continues", () => {
    const saves = [on(one, "B 回復 [3,3]"), two].map((match) => ({ match, identity: "x" }));
    expect(found(saves, { match: on(two, "B 攻撃 [1,1]"), identity: "x" })).toBe(1);
  });

  test("without a shared identity, the same opening rolls tell, and the same names alone do not", () => {
    const saves = [unrelated, fresh, one].map((match) => ({ match, identity: "x" }));
    expect(found(saves, { match: two })).toBe(2);
    expect(found(saves.slice(0, 2), { match: two })).toBe(-1);
    expect(found(saves, { match: fresh, identity: "y" })).toBe(-1);
    expect(found(saves, { match: fresh })).toBe(1);
  });
});
