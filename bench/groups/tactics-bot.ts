import type { Bot } from "../../src/analysis/bot.ts";
import { simulate } from "../../src/analysis/lab.ts";
import { finish } from "../../src/analysis/work.ts";
import { charger, randomBot } from "../../src/games/tactics/analysis/bots/baselines.ts";
import { tactician } from "../../src/games/tactics/analysis/bots/tactician.ts";
import { FIELD_IDS, type FieldId } from "../../src/games/tactics/engine/board/fields.ts";
import type { Tactics } from "../../src/games/tactics/engine/game.ts";
import { tactics } from "../../src/games/tactics/index.ts";
import { itemAt } from "../../src/rules/result.ts";
import { partiesOn, shareFigure } from "../parties.ts";
import { type Row, report } from "../report.ts";

/** Each character alone, and three pairs. A party meets its own copy, and the bot plays each side in turn. */
const PARTIES = [[0], [1], [2], [3], [4], [5], [0, 1], [2, 3], [4, 5]];

function series(field: FieldId, opponent: Bot<Tactics>, matchesEach: number) {
  const totals = { matches: 0, wins: 0, undecided: 0 };
  for (const party of PARTIES) {
    for (const side of [0, 1]) {
      const bots = side === 0 ? [tactician, opponent] : [opponent, tactician];
      const seed = `${field} ${party} ${side}`;
      const lab = finish(
        simulate(tactics, { settings: partiesOn(field, party, party), bots, seed, matches: matchesEach }),
      );
      totals.matches += lab.matches;
      totals.wins += itemAt(lab.sides, side).wins.count;
      totals.undecided += lab.draws.count + lab.unfinished.count;
    }
  }
  return { ...totals, score: totals.wins + totals.undecided / 2 };
}

const againstRandom = FIELD_IDS.map((field): Row => {
  const { wins, matches } = series(field, randomBot, 12);
  return {
    work: `Wins against random, ${field}`,
    measured: shareFigure(wins, matches),
    target: "95%",
    met: wins >= 0.95 * matches,
  };
});

const againstCharger = FIELD_IDS.map((field) => ({ field, ...series(field, charger, 6) }));
const total = (of: "score" | "matches") => againstCharger.reduce((sum, each) => sum + each[of], 0);

report([
  ...againstRandom,
  ...againstCharger.map(({ field, score, matches }) => ({
    work: `Score against the charger, ${field}`,
    measured: shareFigure(score, matches),
  })),
  {
    work: "Score against the charger, all fields",
    measured: shareFigure(total("score"), total("matches")),
    target: "65%",
    met: total("score") >= 0.65 * total("matches"),
  },
]);
