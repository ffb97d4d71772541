import { inBoth } from "../../../text/language.ts";
import { spell } from "../../../text/script/cursor.ts";
import type { CommandType } from "../engine/model/commands.ts";
import type { Grade } from "../engine/model/events.ts";
import type { Stat } from "../engine/sheet/stats.ts";
import type { Status } from "../engine/sheet/statuses.ts";
import { STAT_NAMES, statusNames } from "../engine/words/names.ts";
import { capitalized } from "../text/profile-labels.ts";
import { ACTION_NAMES, GRADE_NAMES } from "../text/vocabulary.ts";

/** The rule set's terms, as labels. */
export const NAMES = inBoth((language) => ({
  action: (type: CommandType) => capitalized(spell(ACTION_NAMES[type], language)),
  grade: (grade: Grade) => capitalized(spell(GRADE_NAMES[grade], language)),
  stat: (stat: Stat) => spell(STAT_NAMES[stat], language),
  status: (status: Status) => spell(statusNames(status), language),
}));
