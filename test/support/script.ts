import { RULE_SETS } from "../../src/games/index.ts";
import { unwrap } from "../../src/rules/result.ts";
import { readScript } from "../../src/text/script/read.ts";

export const matchOf = (script) => unwrap(readScript(RULE_SETS, script)).match;

export function refusalOf(script) {
  const read = readScript(RULE_SETS, script);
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
