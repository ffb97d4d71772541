import type { FighterId } from "../../../../rules/rule-set.ts";
import { check, fortuneOf, type Luck } from "../model/dice.ts";
import { luckOf, testAgainst } from "../model/fighter.ts";
import { fighterAt, grantOf, isStanding } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import { plain } from "../model/value.ts";
import { isBuff, type Skill } from "../sheet/skill.ts";
import { endStatus, grantBuff, restore } from "./conditions.ts";
import { askRoll, emit, type Procedures, schedule } from "./scratch.ts";

/** A buff's CT and FB are the buff itself, and do not touch the die that casts it. */
function activationLuck(state: TacticsState, fighter: FighterId, skill: Skill): Luck {
  const modifiers = isBuff(skill) ? {} : skill.modifiers;
  return luckOf(state, fighter, (stat) => [{ cause: { type: "skill" }, amount: modifiers[stat] ?? 0 }]);
}

export const SUPPORT_STEPS: Procedures<"activation"> = {
  activation: {
    ask(state, { fighter, skill, met }) {
      if (!isStanding(state, fighter)) return null;
      const luck = activationLuck(state, fighter, grantOf(state, { caster: fighter, skill, met }));
      return askRoll(state, fighter, "activation", { luck, needs: luck.fumbleUpTo + 1 });
    },
    roll(scratch, { fighter, skill: index, targets, met }, die) {
      const cast = { caster: fighter, skill: index, ...(met && { met }) };
      const skill = grantOf(scratch, cast);
      const luck = activationLuck(scratch, fighter, skill);
      const fortune = fortuneOf(die, luck);
      const success = fortune !== "fumble";
      const cure = skill.cure === undefined ? null : check(testAgainst(scratch, plain(skill.cure), luck), die);
      emit(scratch, { type: "activation-rolled", fighter, die, fortune, success, cure });
      const cause = { type: "skill", caster: fighter, skill: index } as const;
      for (const target of targets.filter((each) => success && isStanding(scratch, each))) {
        restore(scratch, target, "hp", skill.restoreHp ?? 0, cause);
        restore(scratch, target, "ap", skill.restoreAp ?? 0, cause);
        for (const { status } of cure?.success ? fighterAt(scratch, target).statuses : []) {
          endStatus(scratch, target, status, "cured");
        }
        if (isBuff(skill)) grantBuff(scratch, target, cast);
      }
      if (skill.recoil) schedule(scratch, { type: "damage", fighter, amount: skill.recoil, cause: { type: "recoil" } });
    },
  },
};
