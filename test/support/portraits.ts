import { readFileSync } from "node:fs";
import { withPortraits } from "../../src/match/look.ts";

/** Pictures drawn for this project, of two invented fighters. */
export const portraitFile = (name) => `test/support/portraits/${name}.png`;

export const portraitImage = (name) => `data:image/png;base64,${readFileSync(portraitFile(name), "base64")}`;

const look = (colour, title, names) =>
  withPortraits(
    { colour, title },
    names.map((name) => ({ image: portraitImage(name), credit: "絵：Mogisen" })),
  );

export const AOI = look("#0f7b7b", "蒼天の槍", ["aoi-calm", "aoi-fierce", "aoi-smile"]);
export const REN = look("#ab5513", "熾火の剣士", ["ren-calm", "ren-fierce", "ren-hurt"]);
