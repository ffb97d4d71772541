import type { FighterId } from "../../../../rules/rule-set.ts";
import { including, type Powers, strongest, type Technique } from "../sheet/blocks.ts";
import { isAttack, isBuff } from "../sheet/skill.ts";
import { boonsOf, metBy } from "./boons.ts";
import { statOf } from "./fighter.ts";
import { lookupsOf } from "./lookups.ts";
import { grantOf, kitOf } from "./roster.ts";
import type { TacticsState } from "./state.ts";

function normalAttack(state: TacticsState, fighter: FighterId): Technique {
  const mystic = statOf(state, fighter, "mystic").total > statOf(state, fighter, "physical").total;
  return {
    name: "",
    kind: mystic ? "mystic" : "physical",
    range: kitOf(state, fighter).normalRange,
    area: "single",
    ap: 0,
    modifiers: {},
    statuses: [],
    keywords: [],
    traits: [],
    byHand: [],
    powers: {},
    lends: [],
  };
}

/** With the words of its user's passives and buffs, and its cost after 能率. */
function inHandsOf(state: TacticsState, fighter: FighterId, own: Technique): Technique {
  const boons = boonsOf(state, fighter);
  // 瞬付 is how a buff was cast, and no gift to its bearer.
  const { instant: _, ...lent } = boons.reduce<Powers>((all, { powers }) => strongest(all, powers), {});
  if (!isAttack(own)) {
    // A buff's own 能率 is for its bearer.
    const thrift = Math.max(lent.thrift ?? 0, isBuff(own) ? 0 : (own.powers.thrift ?? 0));
    return { ...own, ap: Math.max(0, own.ap - thrift) };
  }
  const powers = strongest(own.powers, lent);
  const keywords = including(
    own.keywords,
    boons.flatMap(({ lends }) => lends),
  );
  return { ...own, powers, keywords, ap: Math.max(0, own.ap - (powers.thrift ?? 0)) };
}

/** The skill as it was declared, when the conditional clauses in `met` held. No skill is the normal attack. */
export function techniqueAs(
  state: TacticsState,
  fighter: FighterId,
  skill: number | null | undefined,
  met: readonly number[] | undefined,
): Technique {
  const isNormal = skill === undefined || skill === null;
  const own = isNormal ? normalAttack(state, fighter) : grantOf(state, { caster: fighter, skill, met });
  return lookupsOf(state).hasMoreWords ? inHandsOf(state, fighter, own) : own;
}

/** The skill of that number, or the normal attack, as it would be if declared now. */
export const techniqueOf = (state: TacticsState, fighter: FighterId, skill?: number | null): Technique =>
  techniqueAs(state, fighter, skill, metBy(state, fighter, skill));
