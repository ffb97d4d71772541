import { Phrase } from "../../../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../../../rules/result.ts";
import type { Keywords } from "../../../../rules/setting.ts";
import { type Block, boonWith, NO_BOON } from "../sheet/blocks.ts";
import { MAX_AMOUNT } from "../sheet/stats.ts";
import { type Immunity, isLineImmunity, type StatusRule } from "../sheet/statuses.ts";
import { DIGITS, lexicon, MINUS, numberOf } from "./lexicon.ts";
import { BUILT_IN, readTerms } from "./terms.ts";

const LOST_SLOT = { chance: ["行動不能", "Lose slot", "行動不可"] } as const satisfies Keywords;

const OWN_PARTS = new RegExp(
  `(?:毎(?:ターン|手番) ?)?(?<![a-z])(hp|ap) ?${MINUS} ?(${DIGITS}) ?(%?)|${lexicon(LOST_SLOT).source} ?:? ?(\\d+) ?%?`,
  "gu",
);

function immunityIn(block: Block): Immunity | undefined {
  const id = block.type === "trait" ? block.trait.id : block.type === "power" ? block.power : "";
  return isLineImmunity(id) ? id : undefined;
}

/** Reads `HP-300、HP-5%、命中-10、行動不能20%、毒耐性`, or gives the part that it cannot read. */
export function readClubStatus(meaning: string): Result<StatusRule, string> {
  const text = Phrase.of(meaning);
  const numbers = { hp: 0, hpPercent: 0, ap: 0, apPercent: 0, chance: null as number | null };
  for (const { 0: found, 1: pool, 2: digits, 3: percent, 4: chance, index } of text.folded.matchAll(OWN_PARTS)) {
    const amount = numberOf("", digits ?? chance);
    if (amount > (percent || chance ? 100 : MAX_AMOUNT)) return refuse(text.slice(index, index + found.length).raw);
    if (pool === "hp" || pool === "ap") numbers[percent ? (`${pool}Percent` as const) : pool] += amount;
    else numbers.chance = amount;
  }
  let boon = NO_BOON;
  const immunities: Immunity[] = [];
  for (const { raw, under, clauses } of text.split(OWN_PARTS).flatMap((part) => readTerms(part.raw, BUILT_IN))) {
    if (!clauses || under.length > 0) return refuse(under[0] ?? raw);
    for (const { block } of clauses) {
      const immunity = immunityIn(block);
      const modifies = block.type === "modifier" && !block.stats.some((stat) => stat === "hp" || stat === "ap");
      if (immunity) immunities.push(immunity);
      else if (modifies) boon = boonWith(boon, block);
      else return refuse(raw);
    }
  }
  return accept({ ...numbers, fumbleTimes: 1, modifiers: boon.modifiers, immunities });
}
