import { itemAt } from "../../../../rules/result.ts";
import { inBoth, type Language, listed } from "../../../../text/language.ts";
import { type Problem, problem } from "../../../../text/problem.ts";
import { spell } from "../../../../text/script/cursor.ts";
import type { Field } from "../../engine/board/field.ts";
import type { Sheet } from "../../engine/sheet/sheet.ts";
import { type Skill, strayEffects } from "../../engine/sheet/skill.ts";
import type { Stat } from "../../engine/sheet/stats.ts";
import type { Glossary } from "../../engine/words/dictionary.ts";
import { type GlossedSheet, glossSheet } from "../../engine/words/gloss.ts";
import { STAT_NAMES } from "../../engine/words/names.ts";
import { type SheetNotice, sheetNotices } from "../../engine/words/notices.ts";
import { SOURCE_NAMES } from "../vocabulary.ts";
import { writeModifiers, writeTags, writeTrait } from "./write.ts";

/** The effects of a skill that the referee leaves to the players. */
export function effectsByHand(skill: Skill, language: Language): string[] {
  const stray = strayEffects(skill);
  if (!stray) return skill.byHand;
  const traits = stray.traits.map((trait) => writeTrait(trait, language));
  return [...writeModifiers(stray.modifiers, language), ...traits, ...writeTags(stray, language), ...skill.byHand];
}

function subjectOf(
  sheet: GlossedSheet,
  notice: Exclude<SheetNotice, { type: "equipment-unstated" }>,
  language: Language,
) {
  if (notice.type === "skill-by-hand") {
    const skill = itemAt(sheet.skills, notice.skill).technique;
    return { name: skill.name, effects: listed(effectsByHand(skill, language), language) };
  }
  const { name, kind } = itemAt(sheet.sources, notice.source);
  const traits = notice.type === "role-play-only" ? notice.traits.map((trait) => writeTrait(trait, language)) : [];
  return {
    name: name || spell(SOURCE_NAMES[kind], language),
    effects: listed([...traits, ...notice.effects], language),
  };
}

function flagOf(sheet: GlossedSheet, notice: SheetNotice): Problem {
  if (notice.type === "equipment-unstated") {
    return problem(
      "equipment-unstated",
      "この戦場では装備が無効です。能力値に装備の補正が入っているなら「装備: 名前：補正」を、入っていないなら「装備: なし」を書いてください。",
      'Equipment is off on this field. If the stats include any, add "Equipment: name: modifiers"; if not, "Equipment: none".',
    );
  }
  const { ja, en } = inBoth((language) => subjectOf(sheet, notice, language));
  return notice.type === "role-play-only"
    ? problem(
        "role-play-only",
        `${ja.name}の「${ja.effects}」はロール専用で、判定には影響しません。`,
        `${en.name}: "${en.effects}" is for role-play only, and changes no roll.`,
      )
    : problem(
        "by-hand",
        `${ja.name}の「${ja.effects}」は自動では処理しません。「裁定」から手動で反映してください。`,
        `${en.name}: apply "${en.effects}" by hand, with an adjustment.`,
      );
}

/** What to apply by hand (`by-hand`), what is `role-play-only`, and on a field that needs it, `equipment-unstated`. */
export function sheetFlags(sheet: Sheet, field?: Field, glossary?: Glossary): Problem[] {
  const glossed = glossSheet(sheet, glossary);
  return sheetNotices(sheet, field, glossed).map((notice) => flagOf(glossed, notice));
}

export function missingStats(missing: readonly Stat[]): Problem {
  const { ja, en } = inBoth((language) =>
    listed(
      missing.map((stat) => spell(STAT_NAMES[stat], language)),
      language,
    ),
  );
  return problem("missing-stats", `書かれていない能力値は0とします：${ja}`, `Stats left out count as 0: ${en}`);
}
