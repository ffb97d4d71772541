import { unwrap } from "../../src/rules/result.ts";
import { readScript } from "../../src/text/script/read.ts";

export const matchOf = (script) => unwrap(readScript(script)).match;

export function refusalOf(script) {
  const read = readScript(script);
  if (read.ok) throw new Error("The script was accepted.");
  return read.refusal;
}

/** A duel of A, who moves first, and B, up to the first action. */
export const duelOpening = (abilities = "POW POW", ...settings) => {
  const [first, second] = abilities.split(" ");
  return [
    "ルール: 決闘",
    "対戦者: A、B",
    ...settings,
    "A 先攻判定 [7,2]",
    "B 先攻判定 [3,0]",
    `A 能力 ${first}`,
    `B 能力 ${second}`,
    "",
  ].join("\n");
};
