import type { FighterId } from "../../../../rules/rule-set.ts";
import { check, fortuneOf, type Luck } from "../model/dice.ts";
import { luckOf, testAgainst } from "../model/fighter.ts";
import { fighterAt, isStanding, skillOf } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import { plain } from "../model/value.ts";
import { isBuff, type Skill } from "../sheet/skill.ts";
import { endStatus, grantBuff, restore } from "./conditions.ts";
import { askRoll, emit, type Procedures, schedule } from "./work.ts";

/** A buff's CT and FB are the buff itself, and do not touch the die that casts it. */
function activationLuck(state: TacticsState, fighter: FighterId, skill: Skill): Luck {
  const modifiers = isBuff(skill) ? {} : skill.modifiers;
  return luckOf(state, fighter, (stat) => [{ cause: { type: "skill" }, amount: modifiers[stat] ?? 0 }]);
}

export const SUPPORT_STEPS: Procedures<"activation"> = {
  activation: {
    ask(state, { fighter, skill }) {
      if (!isStanding(state, fighter)) return null;
      const luck = activationLuck(state, fighter, skillOf(state, fighter, skill));
      return askRoll(state, fighter, "activation", { luck, needs: luck.fumbleUpTo + 1 });
    },
    roll(work, { fighter, skill: index, targets }, die) {
      const skill = skillOf(work, fighter, index);
      const luck = activationLuck(work, fighter, skill);
      const fortune = fortuneOf(die, luck);
      const success = fortune !== "fumble";
      const cure = skill.cure === undefined ? null : check(testAgainst(work, plain(skill.cure), luck), die);
      emit(work, { type: "activation-rolled", fighter, die, fortune, success, cure });
      const cause = { type: "skill", caster: fighter, skill: index } as const;
      for (const target of targets.filter((each) => success && isStanding(work, each))) {
        restore(work, target, "hp", skill.restoreHp ?? 0, cause);
        restore(work, target, "ap", skill.restoreAp ?? 0, cause);
        for (const { status } of cure?.success ? fighterAt(work, target).statuses : []) {
          endStatus(work, target, status, "cured");
        }
        if (isBuff(skill)) grantBuff(work, target, fighter, index);
      }
      if (skill.recoil) schedule(work, { type: "damage", fighter, amount: skill.recoil, cause: { type: "recoil" } });
    },
  },
};
