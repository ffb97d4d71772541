import { type Bilingual, inBoth } from "../../../text/language.ts";
import type { RuleSection } from "../../../text/rulebook.ts";
import { MARKS, PROFILE, PROFILE_KEYS } from "../engine/model/profile.ts";
import { MARK_NAMES, profileLabel } from "./profile-labels.ts";
import { attack, skills, traits } from "./rulebook/combat.ts";
import { fields } from "./rulebook/fields.ts";
import { actions, dice, endings, procedure, turn } from "./rulebook/flow.ts";
import { areas, holds, movement, pushAndRage } from "./rulebook/grid.ts";
import { later } from "./rulebook/later.ts";
import { type Pen, pen } from "./rulebook/page.ts";
import { statuses } from "./rulebook/statuses.ts";

const profile = ({ say, language }: Pen): RuleSection => ({
  id: "profile",
  title: say("数値の一覧と根拠", "The combat profile"),
  blocks: [
    say(
      "判定に使う数値のすべてです。どれも、合意すれば試合ごとに変更できます。",
      "These are all the numbers of the combat system. Players may agree to change any of them for a match.",
    ),
    { list: MARKS.map((mark) => `[${mark}] ${MARK_NAMES[mark][language]}`) },
    {
      table: [
        [say("項目", "Entry"), say("値", "Value"), say("根拠", "Mark")],
        ...PROFILE_KEYS.map((key) => [profileLabel(key, language), `${PROFILE[key].value}`, `[${PROFILE[key].mark}]`]),
      ],
    },
  ],
});

const PARTS = [
  procedure,
  dice,
  turn,
  actions,
  movement,
  holds,
  areas,
  attack,
  skills,
  traits,
  statuses,
  later,
  pushAndRage,
  endings,
  fields,
  profile,
];

export const tacticsRulebook: Bilingual<RuleSection[]> = inBoth((language) =>
  PARTS.flatMap((part) => part(pen(language))),
);
