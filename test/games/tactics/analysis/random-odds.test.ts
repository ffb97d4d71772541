import { expect, test } from "vitest";
import { playOut } from "../../../../src/analysis/play-out.ts";
import { pickOne, seededRandom } from "../../../../src/dice/random.ts";
import { attackOdds } from "../../../../src/games/tactics/analysis/odds.ts";
import { FIELD_IDS } from "../../../../src/games/tactics/engine/board/fields.ts";
import { areaOf } from "../../../../src/games/tactics/engine/legality/area.ts";
import { commandRefusal } from "../../../../src/games/tactics/engine/legality/legality.ts";
import { KEYWORDS } from "../../../../src/games/tactics/engine/sheet/skill.ts";
import { STATUSES } from "../../../../src/games/tactics/engine/sheet/statuses.ts";
import { tactics } from "../../../../src/games/tactics/index.ts";
import { randomCommand } from "../../../../src/rules/random-play.ts";
import { randomSetup, randomWordySetup } from "../random-parties.ts";
import { expectPlayOutsToAgree } from "./play-outs.ts";

const POSITIONS = Number(process.env.ODDS_POSITIONS ?? 2);
const PLAY_OUTS = 500;

/** Everyone starts in one cell and covers at any chance, so that areas and かばう meet. */
function huddler(random) {
  let camp;
  return (state, { fighter, kind }) => {
    const command = randomCommand(tactics, state, random);
    if (kind === "place") camp ??= command;
    const wish = kind === "place" ? camp : { type: "cover", target: random(state.fighters.length) };
    return (kind === "place" || fighter > 0) && !commandRefusal(state, wish) ? wish : command;
  };
}

/** A position from random play, in which the first fighter can make an attack that has these effects. */
function positionWith(effects, random) {
  for (;;) {
    const setup = (effects.byHand ? randomWordySetup : randomSetup)(pickOne(FIELD_IDS, random), 2 + random(3), random);
    setup.fighters[0].skills[0] = {
      name: "tested",
      kind: pickOne(["physical", "mystic"], random),
      range: 2,
      area: pickOne(["single", "cell", "burst"], random),
      statuses: [pickOne(STATUSES, random)],
      recoil: random(2) * random(400),
      ...effects,
    };
    const found = [];
    const play = huddler(random);
    const player = (state, decision) => {
      const command = { type: "attack", skill: 0, aim: 1 + random(state.fighters.length - 1) };
      const legal = decision.kind === "act" && decision.fighter === 0 && !commandRefusal(state, command);
      if (legal && areaOf(state, 0, command).targets.length > 0) found.push({ state, command });
      return play(state, decision);
    };
    playOut(tactics, tactics.start(tactics.settingsSchema.parse(setup)).state, player, random, 3);
    if (found.length > 0) return found.at(-1);
  }
}

const ATTACK_KEYWORDS = KEYWORDS.filter((keyword) => !keyword.endsWith("buff"));
const WORDS = [
  ...["必中", "スプラッシュ3", "復讐30", "固定ダメージ40", "Mアタック30", "HA吸収50", "鬼道20", "災厄", "疫病"],
  ...["HP99%以下の時、命中+30、連", "【廃滅】", "追撃20"],
];
const EFFECTS = Object.fromEntries([
  ...ATTACK_KEYWORDS.map((keyword) => [keyword, { keywords: [keyword] }]),
  ...WORDS.map((word) => [word, { byHand: [word] }]),
]);

test.each(Object.keys(EFFECTS))("the odds agree with play-outs in random positions: %s", (name) => {
  const random = seededRandom(name);
  let hit = 0;
  for (let position = 0; position < POSITIONS; position++) {
    const { state, command } = positionWith(EFFECTS[name], random);
    hit += expectPlayOutsToAgree(attackOdds(state, command), state, command, PLAY_OUTS, random);
  }
  expect(hit).toBeGreaterThan(0);
});
