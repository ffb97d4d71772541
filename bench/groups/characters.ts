import { simulate } from "../../src/analysis/lab.ts";
import { finish } from "../../src/analysis/work.ts";
import { tactician } from "../../src/games/tactics/analysis/bots/tactician.ts";
import { FIELD_IDS } from "../../src/games/tactics/engine/board/fields.ts";
import { tactics } from "../../src/games/tactics/index.ts";
import { CHARACTERS } from "../../src/games/tactics/text/sheet/characters.ts";
import { itemAt } from "../../src/rules/result.ts";
import { partiesOn, shareFigure } from "../parties.ts";
import { report } from "../report.ts";

const MATCHES_EACH = 5;

// Each ready-made character meets each of the others, on each field and from each side, with the bot playing both.
const STARTERS = CHARACTERS.filter(({ laterWords }) => !laterWords);
const everyone = [...STARTERS.keys()];
const pairs = everyone.flatMap((one) => everyone.flatMap((other) => (one === other ? [] : [[one, other] as const])));
const results = pairs.flatMap((pair) =>
  FIELD_IDS.flatMap((field) => {
    const settings = partiesOn(field, [pair[0]], [pair[1]]);
    const lab = finish(
      simulate(tactics, { settings, bots: [tactician], seed: `${field} ${pair}`, matches: MATCHES_EACH }),
    );
    const halves = (lab.draws.count + lab.unfinished.count) / 2;
    return pair.map((character, side) => ({ character, score: itemAt(lab.sides, side).wins.count + halves }));
  }),
);

report(
  STARTERS.map(({ id }, index) => {
    const own = results.filter(({ character }) => character === index);
    const score = own.reduce((sum, each) => sum + each.score, 0);
    return { work: `Score of ${id}`, measured: shareFigure(score, own.length * MATCHES_EACH) };
  }),
);
