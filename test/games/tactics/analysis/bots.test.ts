import { describe, expect, test } from "vitest";
import { playOut } from "../../../../src/analysis/play-out.ts";
import { seededRandom } from "../../../../src/dice/random.ts";
import { charger, randomBot } from "../../../../src/games/tactics/analysis/bots/baselines.ts";
import { tactician } from "../../../../src/games/tactics/analysis/bots/tactician.ts";
import { distance } from "../../../../src/games/tactics/engine/board/cell.ts";
import { FIELD_IDS, FIELDS } from "../../../../src/games/tactics/engine/board/fields.ts";
import { inZone } from "../../../../src/games/tactics/engine/effects/closing-zone.ts";
import { tactics } from "../../../../src/games/tactics/index.ts";
import { arena, at, traits } from "../arena.ts";
import { randomSetup, randomWordySetup } from "../random-parties.ts";

/** Has a bot play out the slot that is open, and gives its commands. */
function slotBy(bot, match) {
  const commands = [];
  match.begin();
  while (match.state.slot) {
    commands.push(bot.decide(match.state, seededRandom(1)));
    match.play(commands.at(-1));
  }
  return commands;
}

function played(match, bot = tactician) {
  slotBy(bot, match);
  return match;
}

const gap = ({ state }) => distance(state.fighters[0].cell, state.fighters[1].cell);

test.each(FIELD_IDS)(
  "on %s every bot's command is legal, whatever the sheets, and only random play asks for consent",
  (field) => {
    let aimed = 0;
    for (const [size, setupOf] of [
      [2, randomSetup],
      [3, randomWordySetup],
      [6, randomSetup],
    ]) {
      const random = seededRandom(`${field} ${size}`);
      const { state } = tactics.start(tactics.settingsSchema.parse(setupOf(field, size, random)));
      const player = (now, { fighter }) => {
        const bot = [tactician, charger, tactician, randomBot][fighter % 4];
        const command = tactics.commandSchema.parse(bot.decide(now, random));
        if (bot !== randomBot) expect(tactics.needsConsent(now, command)).toBe(false);
        if (bot !== randomBot && "aim" in command) aimed++;
        return command;
      };
      playOut(tactics, state, player, random, 8);
    }
    expect(aimed).toBeGreaterThan(5);
  },
);

describe("the tactician", () => {
  test("closes in and attacks", () => expect(played(arena([{}, { at: "C2" }])).hp[1]).toBeLessThan(1000));

  test("shoots and keeps out of a slower enemy's reach", () => {
    const match = played(
      arena([
        { at: "E4", normalRange: 3 },
        { at: "E6", mobility: 3 },
      ]),
    );
    expect([match.hp[1] < 1000, gap(match) > 3]).toEqual([true, true]);
  });

  test("lets a distant enemy come first, but does not wait for ever", () => {
    const match = arena([{}, { at: "J9" }]);
    expect(tactician.decide(match.state, seededRandom(1))).toEqual({ type: "wait" });
    while (match.hp[1] === 1000 && match.state.turn < 12) played(match).end();
    expect(match.hp[1]).toBeLessThan(1000);
  });

  test("goes round a wall", () => {
    expect(played(arena([{ at: "B1", normalRange: 1 }, { at: "B2" }], { field: "indoor" })).hp[1]).toBeLessThan(1000);
  });

  test("flies out of a walker's reach", () => {
    const flyer = { normalRange: 2, sources: traits("flight") };
    expect(played(arena([flyer, { mobility: 20 }], { altitude: { min: 0, max: 2 } })).cell(0)).toBe("A0@1");
  });

  test("spends AP where it pays", () => {
    const skills = [
      { ap: 150, modifiers: { physical: 20 } },
      { ap: 20, modifiers: { physical: 100 } },
    ];
    expect(played(arena([{ skills }, {}])).ap(0)).toBe(180);
  });

  test("heals an ally who needs it, and otherwise attacks", () => {
    const party = () => arena([{ side: "a", skills: [{ range: 2, restoreHp: 400 }] }, { side: "a" }, {}]);
    expect(played(party().adjust(1, { field: "hp", value: 200 })).hp).toEqual([1000, 600, 1000]);
    expect(played(party()).hp[2]).toBeLessThan(1000);
  });

  test("aims an area to catch both enemies and no ally", () => {
    const caster = { side: "a", at: "A1", skills: [{ range: 4, area: "burst" }] };
    const match = played(arena([caster, { side: "a", at: "C2" }, { side: "b", at: "C3" }, { side: "b", at: "D2" }]));
    expect(match.hp.map((hp) => hp < 1000)).toEqual([false, false, true, true]);
  });

  test("releases its charge", () => {
    const match = played(
      arena([{ skills: [{ range: 4, charge: 1, modifiers: { physical: 700 } }] }, { hp: 5000 }]),
    ).end();
    expect(played(match).hp[1]).toBeLessThanOrEqual(4100);
  });

  test("leaves the storm", () => {
    const { state } = played(arena([{}, { at: "A1" }], { field: "storm" }).skipTo(6));
    expect(inZone(FIELDS.storm, 6, state.fighters[0].cell)).toBe(false);
  });

  test("surfaces for air", () => {
    const match = arena([{ at: "A0@-2" }, { at: "F5@-4", sources: traits("aquatic") }], { field: "sea" }).skipTo(3);
    expect(played(match).hp[0]).toBe(1000);
  });

  const STURDY = { hp: 9000, normalRange: 1 };

  test("as a 破壊者 goes for the target when no knockout is in sight", () => {
    const match = arena(
      [
        { ...STURDY, side: "破壊者" },
        { ...STURDY, side: "守護者" },
      ],
      { field: "defense" },
    );
    expect(played(match).state.objective.destroyed).toBe(1);
  });

  test("as a 守護者 covers it", () => {
    const match = arena(
      [
        { ...STURDY, side: "守護者" },
        { ...STURDY, side: "破壊者" },
      ],
      { field: "defense" },
    );
    expect(played(match).state.covers).toEqual([{ coverer: 0, target: "objective" }]);
  });

  test("obeys 怒り", () => {
    const commands = slotBy(tactician, arena([{ normalRange: 4 }, { at: "A2" }]).afflict(0, "rage"));
    expect(commands[0]).toMatchObject({ type: "move", cell: { column: 2 } });
  });
});

describe("in the last turn before a cap, the tactician", () => {
  const lastTurn = (capResult, fighters, hurt) =>
    arena(fighters, { turnCap: 1, capResult }).adjust(hurt, { field: "hp", value: 850 });

  test("keeps a lead in HP out of reach, where it would otherwise trade blows", () => {
    const fighters = [{ at: "E4" }, { at: "E4" }];
    expect(gap(played(lastTurn("hp-share", fighters, 1)))).toBeGreaterThan(4);
    expect(played(lastTurn(undefined, fighters, 1)).hp[1]).toBeLessThan(850);
  });

  test("spends the AP that it would otherwise save, to take the lead", () => {
    const fighters = [{ physical: 100, skills: [{ ap: 200, modifiers: { physical: 80 } }] }, { physical: 1 }];
    expect(played(lastTurn("hp-share", fighters, 0)).ap(0)).toBe(0);
    expect(played(lastTurn(undefined, fighters, 0)).ap(0)).toBe(200);
  });
});

const LATER = {
  laterWords: true,
  dictionary: [{ kind: "status", name: "廃滅", meaning: "HP-100、AP-10%" }],
};

describe("with the later words, the tactician", () => {
  const commandsOf = (fighters) => slotBy(tactician, arena(fighters, LATER));

  // The skill costs a little, so it is passed over unless its word is seen to pay.
  test.each([
    ["必中", {}, { evasion: 150 }],
    ["スプラッシュ6", {}, { evasion: 50 }],
    ["復讐20"],
    ["固定ダメージ60"],
    ["Mアタック80"],
    ["HP吸収50"],
    ["AP吸収50"],
    ["HP60%以下の時、物攻+100"],
    ["【廃滅】"],
    ["鬼道90", { statuses: ["deadly-poison"] }, { resistance: 150 }],
    ["災厄", { statuses: ["deadly-poison"] }, { resistance: 120 }],
    ["疫病", { statuses: ["deadly-poison"] }, { resistance: 500 }],
  ])("values %s", (word, skill = {}, enemy = {}) => {
    const skills = [skill, { ...skill, ap: 5, byHand: [word] }];
    const match = arena(
      [
        { skills, mobility: 0 },
        { hp: 3000, physical: 1, ...enemy },
      ],
      LATER,
    );
    match.adjust(0, { field: "hp", value: 500 }).adjust(0, { field: "ap", value: 50 });
    expect(slotBy(tactician, match).find((command) => "aim" in command)).toMatchObject({ skill: 1 });
  });

  test("moves and then uses 移, to reach an enemy two moves away", () => {
    const [first, second] = commandsOf([{ skills: [{ byHand: ["移"] }] }, { at: "E4" }]);
    expect([first.type, second.move]).toEqual(["move", at("E4")]);
  });

  test("uses 移 to get in, and keeps the sub action to get out", () => {
    const match = played(arena([{ skills: [{ byHand: ["移"] }] }, { at: "A3", mobility: 2 }], LATER));
    expect([match.hp[1] < 1000, gap(match) > 2]).toEqual([true, true]);
  });

  const instant = (modifiers, ap = 20) => ({ range: "self", ap, modifiers, byHand: ["瞬付"] });
  const usesOf = (commands) => commands.flatMap(({ type, skill }) => (type === "use" ? skill : []));

  test("uses the best 瞬付 once, just before it attacks", () => {
    const commands = commandsOf([{ skills: [instant({ physical: 40 }), instant({ physical: 150 })] }, { at: "A2" }]);
    expect(usesOf(commands)).toEqual([1]);
    expect(commands[commands.findIndex(({ type }) => type === "use") + 1].type).toMatch(/attack$/);
  });

  test("keeps a 瞬付 that nothing would come of, or that would take a better attack's AP", () => {
    expect(usesOf(commandsOf([{ skills: [instant({ physical: 150 })] }, { at: "J9" }]))).toEqual([]);
    const skills = [instant({ physical: 150 }), { ap: 190, modifiers: { physical: 600 } }];
    expect(usesOf(commandsOf([{ skills }, { hp: 5000 }]))).toEqual([]);
  });

  test("uses a guarding 瞬付 only against an enemy who has still to act", () => {
    const guard = { mobility: 0, skills: [instant({ evasion: 80 })] };
    expect(usesOf(commandsOf([guard, {}]))).toEqual([0]);
    expect(usesOf(slotBy(tactician, arena([{}, guard], LATER).end()))).toEqual([]);
  });
});

describe("the charger", () => {
  test("walks on with 移", () => {
    const match = arena([{ skills: [{ modifiers: { physical: 10 }, byHand: ["移"] }] }, { at: "E4" }], LATER);
    expect(played(match, charger).hp[1]).toBe(790);
  });

  test("walks up, and uses the strongest attack that it can pay for", () => {
    const skills = [
      { modifiers: { physical: 10 } },
      { modifiers: { physical: 90 } },
      { ap: 999, modifiers: { physical: 900 } },
    ];
    expect(played(arena([{ skills }, { at: "C2" }]), charger).hp[1]).toBe(710);
  });

  test("runs when it cannot attack", () => expect(gap(played(arena([{}, { at: "J9" }]), charger))).toBe(12));
});
