import { nameKey, nameSchema } from "../../../../rules/names.ts";
import type { Problem } from "../../../../text/problem.ts";
import type { Line } from "../../../../text/script/lines.ts";
import { MAX_SKILLS, MAX_SOURCES, type Sheet, sheetSchema } from "../../engine/sheet/sheet.ts";
import { skillSchema } from "../../engine/sheet/skill.ts";
import { STATS, type Stat, type Stats } from "../../engine/sheet/stats.ts";
import { withEquipmentRange } from "../../engine/words/equipment-range.ts";
import type { Detail, Draft } from "./draft.ts";
import { type Entry, opensWithTrait, skillOf, sourceOf } from "./entries.ts";
import { LineReader } from "./line-reader.ts";
import * as say from "./remarks.ts";

export interface Remark extends Problem {
  /** From 1. Left out for a sheet that came as JSON. */
  readonly line?: number;
}

/** How one character's text was read. */
export interface SheetReading {
  /** Null while there are problems. */
  readonly sheet: Sheet | null;
  /** All that was understood, problems or not. A missing stat is 0 here, HP included. */
  readonly understood: Sheet;
  /** 陣営 */
  readonly side: string | null;
  /** The stats that the text does not give. */
  readonly missing: readonly Stat[];
  /** What must be put right before the sheet can be used. */
  readonly problems: readonly Remark[];
  /** Text that could not be understood, and was not used. */
  readonly unread: readonly Remark[];
  /** How text that might mean two things was read. */
  readonly notices: readonly Remark[];
}

const UNNAMED = "名無し";
const sourceSchema = sheetSchema.shape.sources.unwrap().element;

function checkedDetail({ details, remarks }: Draft, key: Detail): string | undefined {
  const detail = details.get(key);
  if (!detail) return undefined;
  const isLink = key === "screenshot";
  const checked = (isLink ? sheetSchema.shape.screenshot : nameSchema).safeParse(detail.value);
  if (!checked.success) remarks.add("problems", detail.line, (isLink ? say.badLink : say.badName)(detail.value));
  return checked.data;
}

function entryProblem({ name, head }: Entry, isValid: boolean, count: number): Problem | undefined {
  const isSkill = typeof head !== "string";
  const limit = isSkill ? MAX_SKILLS : MAX_SOURCES;
  if ((isSkill || name !== "") && !nameSchema.safeParse(name).success) return say.badName(name);
  if (!isValid) return say.badEffects(name);
  return count >= limit ? say.tooMany(name, limit) : undefined;
}

function checkedEntries({ entries, remarks }: Draft): Pick<Sheet, "skills" | "sources"> {
  const { skills, sources }: Pick<Sheet, "skills" | "sources"> = { skills: [], sources: [] };
  for (const entry of entries) {
    const { line, name, head, effects } = entry;
    let problem: Problem | undefined;
    if (typeof head === "string") {
      const source = sourceOf(entry, head);
      problem = entryProblem(entry, sourceSchema.safeParse(source).success, sources.length);
      if (!problem) sources.push(source);
      const mayExpectEffects = head === "passive" || opensWithTrait(name, head);
      if (mayExpectEffects && effects.length === 0) remarks.add("notices", line, say.noEffects(name));
    } else {
      const skill = skillOf(entry, head);
      problem = entryProblem(entry, skillSchema.safeParse(skill).success, skills.length);
      if (!problem && skills.some((other) => nameKey(other.name) === nameKey(name))) problem = say.sameSkillName(name);
      if (!problem) skills.push(skill);
      if (!effects.some(({ type }) => type === "cost")) remarks.add("notices", line, say.noCost(name));
    }
    if (problem) remarks.add("problems", line, problem);
    const unsigned = effects.find((effect) => "signed" in effect && !effect.signed && !effect.stats.includes("hp"));
    if (unsigned) remarks.add("notices", line, say.tookAsPlus(unsigned.raw));
  }
  return { skills, sources };
}

const inOrder = <Item extends { line: number }>(items: readonly Item[]): Item[] =>
  items.toSorted((one, other) => one.line - other.line);

/** Checks what was found, whatever its format. */
export function readingOf(draft: Draft, firstLine = 1): SheetReading {
  const { remarks, details, figures } = draft;
  const name = checkedDetail(draft, "name") ?? UNNAMED;
  if (!details.has("name")) remarks.add("notices", firstLine, say.noName(UNNAMED));
  const [nickname, screenshot] = [checkedDetail(draft, "nickname"), checkedDetail(draft, "screenshot")];
  const written: Sheet = {
    name,
    ...(nickname && { nickname }),
    ...(screenshot && { screenshot }),
    stats: Object.fromEntries(STATS.map((stat) => [stat, figures.get(stat)?.value ?? 0])) as Stats,
    normalRange: figures.get("normalRange")?.value ?? 0,
    ...checkedEntries(draft),
    unequipped: draft.unequipped,
  };
  const understood = figures.has("normalRange") ? written : withEquipmentRange(written);
  const side = checkedDetail(draft, "side") ?? null;
  // Another problem may be why HP is missing, and says more.
  if (!figures.has("hp") && remarks.problems.length === 0) {
    const line = details.get("name")?.line ?? firstLine;
    remarks.problems.push(remarks.unreadHp ?? { ...say.noHp(name), line });
  }
  return {
    sheet: remarks.problems.length === 0 ? understood : null,
    understood,
    side,
    missing: STATS.filter((stat) => !figures.has(stat)),
    problems: inOrder(remarks.problems),
    unread: inOrder(remarks.unread),
    notices: inOrder(remarks.notices),
  };
}

/** A sheet in a script's header. */
export const readSheetLines = (lines: readonly Line[]): SheetReading =>
  readingOf(new LineReader(lines).read(), lines[0]?.number);
