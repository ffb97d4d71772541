import { type Block, type Clause, type Power, type Technique, techniqueWith } from "../sheet/blocks.ts";
import { isNumbersOnly, type Source } from "../sheet/sheet.ts";
import { isAttack, isBuff, isStrikeKeyword, strayEffects } from "../sheet/skill.ts";

// Where a clause means something. Anywhere else, its word is left to the players.

/** What a buff or a passive can give to all of its bearer's attacks, or to the bearer. */
const isLendable = (block: Block): boolean =>
  block.type === "modifier" ||
  block.type === "trait" ||
  (block.type === "power" && block.power !== "instant") ||
  (block.type === "keyword" && isStrikeKeyword(block.keyword));

/** A condition is judged against the maximums, so it cannot govern them. */
const movesMaximum = ({ when, block }: Clause): boolean =>
  when.length > 0 && block.type === "modifier" && block.stats.some((stat) => stat === "hp" || stat === "ap");

export const fitsSource = (source: Source, clause: Clause): boolean =>
  isLendable(clause.block) &&
  !movesMaximum(clause) &&
  (!isNumbersOnly(source) ||
    clause.block.type === "modifier" ||
    (clause.block.type === "trait" && "amount" in clause.block.trait));

function takesPower(skill: Technique, power: Power): boolean {
  if (isBuff(skill) || power === "thrift") return true;
  return isAttack(skill) && power !== "instant" && !power.endsWith("-immunity");
}

/** How a skill is declared, which no condition may change. */
const manner = (skill: Technique): string => [isAttack(skill), isBuff(skill), skill.charge].join();

function fitsSkill(skill: Technique, clause: Clause): boolean {
  const { when, block } = clause;
  if (block.type === "power") return takesPower(skill, block.power);
  if (movesMaximum(clause) || (when.length > 0 && manner(techniqueWith(skill, block)) !== manner(skill))) return false;
  const bare = { ...skill, modifiers: {}, statuses: [], traits: [] };
  const keywords = skill.keywords.filter((keyword) => !isStrikeKeyword(keyword));
  return strayEffects(techniqueWith({ ...bare, keywords }, block)) === null;
}

/** Whether a clause means something on this skill. A long definition repeats a few kinds of clause, so each is judged once. */
export function fitterFor(skill: Technique): (clause: Clause) => boolean {
  const known = new Map<string, boolean>();
  return (clause) => {
    const { when, block } = clause;
    const kind = block.type === "modifier" ? `${block.stats} ${block.amount === 0}` : JSON.stringify(block);
    const key = `${when.length > 0} ${kind}`;
    const fits = known.get(key) ?? fitsSkill(skill, clause);
    known.set(key, fits);
    return fits;
  };
}
