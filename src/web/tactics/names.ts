import type { CommandType } from "../../tactics/commands.ts";
import type { Grade } from "../../tactics/events.ts";
import type { Stat } from "../../tactics/stats.ts";
import type { Status } from "../../tactics/statuses.ts";
import { inBoth } from "../../text/language.ts";
import { spell } from "../../text/script/cursor.ts";
import { capitalized } from "../../text/tactics/profile-labels.ts";
import { ACTION_NAMES, GRADE_NAMES, STAT_NAMES, STATUS_NAMES } from "../../text/tactics/vocabulary.ts";

/** The rule set's terms, as labels. */
export const NAMES = inBoth((language) => ({
  action: (type: CommandType) => capitalized(spell(ACTION_NAMES[type], language)),
  grade: (grade: Grade) => capitalized(spell(GRADE_NAMES[grade], language)),
  stat: (stat: Stat) => spell(STAT_NAMES[stat], language),
  status: (status: Status) => spell(STATUS_NAMES[status], language),
}));
