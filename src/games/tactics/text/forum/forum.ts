import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Declaration, ForumWords } from "../../../../text/forum/forum-words.ts";
import { inBoth, type Language } from "../../../../text/language.ts";
import { spell } from "../../../../text/script/cursor.ts";
import type { Tactics } from "../../engine/game.ts";
import { forcedCommand } from "../../engine/legality/choices.ts";
import { type CommandType, OBJECTIVE } from "../../engine/model/commands.ts";
import type { RollKind } from "../../engine/model/dice.ts";
import { maxAp } from "../../engine/model/fighter.ts";
import type { TacticsRoll } from "../../engine/model/requests.ts";
import { fighterAt } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { statusNames } from "../../engine/words/names.ts";
import { writeCommand } from "../notation/write-command.ts";
import { signed } from "../sheet/write.ts";
import { ROLL_NAMES, UNIT_NAMES } from "../vocabulary.ts";
import { joined } from "../words/event-words.ts";
import { briefOf } from "./briefs.ts";
import { FORUM_WORDS } from "./words.ts";

/** What follows from these says enough. */
const UNDECLARED: readonly CommandType[] = ["begin", "resume", "push"];
const SUMS: readonly RollKind[] = ["reaction", "accuracy", "evasion"];

/** The roll's kind, and what is added to the die or what it must reach, so that both stand before the die is seen. */
function rollTag({ kind, stat, needs, status, defender, shape }: TacticsRoll, language: Language): string {
  const words = FORUM_WORDS[language];
  const reachable = needs !== undefined && needs <= shape.max;
  return joined(
    [
      words.roll(spell(ROLL_NAMES[kind], language)),
      status && spell(statusNames(status), language),
      defender === OBJECTIVE && kind !== "grade" && spell(UNIT_NAMES.objective, language),
      SUMS.includes(kind) ? stat && signed(stat.total) : reachable && words.from(Math.max(needs, shape.min)),
    ],
    " ",
  );
}

function declare({ commands, roll }: Declaration<Tactics>, fighter: FighterId, now: TacticsState, language: Language) {
  const words = FORUM_WORDS[language];
  const tags = commands.flatMap(({ command, state }) => {
    if (UNDECLARED.includes(command.type) || (command.type === "end" && forcedCommand(state))) return [];
    const text = command.type === "end" ? words.endsSlot : writeCommand(command, { fighter, state, language });
    return [{ turn: state.turn, text }];
  });
  if (roll) tags.push({ turn: now.turn, text: rollTag(roll, language) });
  return tags.map(({ turn, text }, at) => (turn === tags[at - 1]?.turn ? text : words.during(turn, text)));
}

export const tacticsForum = inBoth(
  (language): ForumWords<Tactics> => ({
    separateRoleplay: true,
    brief: (event, state) => briefOf(event, state, language),
    claim(state, fighter) {
      const { hp, ap, statuses } = fighterAt(state, fighter);
      const names = statuses.map(({ status }) => spell(statusNames(status), language));
      return joined([`HP${hp}`, ap < maxAp(state, fighter) && `AP${ap}`, ...names], " ");
    },
    declare: (declaration, fighter, state) => declare(declaration, fighter, state, language),
  }),
);
