import type { ForumWords } from "../../../text/forum/forum-words.ts";
import { inBoth } from "../../../text/language.ts";
import { spell } from "../../../text/script/cursor.ts";
import type { Tactics } from "../engine/game.ts";
import { fighterAt } from "../engine/model/roster.ts";
import { writeCommand } from "./notation/write-command.ts";
import { ROLL_NAMES } from "./vocabulary.ts";
import { describeEvent } from "./words/log.ts";

export const tacticsForum = inBoth(
  (language): ForumWords<Tactics> => ({
    separateRoleplay: true,
    brief(event, state) {
      const line = describeEvent(event, state, language);
      return line && line.kind !== "heading" && line.kind !== "detail" ? { text: line.text } : null;
    },
    claim(state, fighter) {
      const { hp, ap } = fighterAt(state, fighter);
      return `HP${hp} AP${ap}`;
    },
    declare: ({ commands, roll }, fighter) => [
      ...commands.flatMap(({ command, state }) =>
        command.type === "begin" ? [] : writeCommand(command, { fighter, state, language }),
      ),
      ...(roll ? [spell(ROLL_NAMES[roll.kind], language)] : []),
    ],
  }),
);
