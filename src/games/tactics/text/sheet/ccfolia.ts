import * as z from "zod";
import { isLongerThan } from "../../../../rules/characters.ts";
import { Phrase } from "../../../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../../../rules/result.ts";
import type { Language } from "../../../../text/language.ts";
import { problem } from "../../../../text/problem.ts";
import { spell } from "../../../../text/script/cursor.ts";
import { MAX_LINE_LENGTH } from "../../../../text/script/lines.ts";
import type { Sheet } from "../../engine/sheet/sheet.ts";
import { STATS } from "../../engine/sheet/stats.ts";
import { STAT_NAMES } from "../../engine/words/names.ts";
import { ROLL_NAMES } from "../vocabulary.ts";
import { readSkillEntry } from "./entries.ts";
import { type Remark, readSheetLines, type SheetReading } from "./reading.ts";
import { FIGURE_NAMES } from "./stat-tokens.ts";
import { detailLines, effectLines } from "./write.ts";

/** Tools that write this format differ on whether a number is quoted. */
const cell = z.union([z.string(), z.number()]).nullish();

const clipboardSchema = z.object({
  kind: z.literal("character"),
  data: z.object({
    name: z.string().nullish(),
    memo: z.string().nullish(),
    initiative: cell,
    status: z.array(z.object({ label: z.string(), value: cell, max: cell })).default([]),
    params: z.array(z.object({ label: z.string(), value: cell })).default([]),
    commands: z.string().nullish(),
  }),
});

const NOT_JSON = problem(
  "bad-json",
  "JSONとして読み取れません。コピーが途中で切れたり、余分な文字が入ったりしていないか確かめてください。",
  "This is not valid JSON. Check that the copy is whole, with nothing added.",
);
const notACharacter = (path: string) =>
  problem(
    "not-a-character",
    `ココフォリアのキャラクターの形式と合いません（${path}）。`,
    `This does not have the form of a CCFOLIA character (${path}).`,
  );
const LONG_LINE = problem(
  "line-too-long",
  `長すぎます。1行で${MAX_LINE_LENGTH}文字までです。`,
  `A line is longer than ${MAX_LINE_LENGTH} characters.`,
);
const TOOK_INITIATIVE = problem(
  "took-initiative",
  "反応の記載がないため、イニシアティブの値を反応としました。",
  "No Reaction is given, so the initiative was taken for it.",
);
const skippedRolls = (count: number) =>
  problem(
    "dice-commands",
    `チャットパレットのダイスコマンド${count}行は、シートの内容ではないため使っていません。`,
    `The chat palette's dice commands (${count}) are no part of a sheet, and were not used.`,
  );

const DICE_COMMAND = /^s?\d*d\d+\S*/;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

/** A dice command is dropped, but a skill written after one is kept. */
function withoutDice(line: Phrase): Phrase | undefined {
  const command = DICE_COMMAND.exec(line.folded)?.[0];
  if (!command) return line;
  const rest = line.slice(command.length).trim();
  return readSkillEntry(rest, 1, false) && rest;
}

const unnumbered = (remarks: readonly Remark[]): Remark[] => remarks.map(({ code, message }) => ({ code, message }));

export function readCcfolia(text: string): Result<SheetReading, Remark> {
  const json = parseJson(text);
  if (json === undefined) return refuse(NOT_JSON);
  const parsed = clipboardSchema.safeParse(json);
  if (!parsed.success) return refuse(notACharacter(parsed.error.issues[0]?.path.join(".") ?? ""));
  const { name, memo, initiative, status, params, commands } = parsed.data.data;
  const gauges = status.map(({ label, value, max }) => ({
    label,
    value: Number(max) ? `${value ?? max}/${max}` : value,
  }));
  const figures = [...gauges, ...params].filter(({ value }) => String(value ?? "").trim() !== "");
  const written = [
    ...(name?.trim() ? [`キャラ: ${name}`] : []),
    ...figures.map(({ label, value }) => `${label}: ${value}`),
    ...[commands, memo].flatMap((block) => block?.split(/\r\n|[\r\n]/) ?? []),
  ];
  if (written.some((line) => isLongerThan(line, MAX_LINE_LENGTH))) return refuse(LONG_LINE);
  const phrases = written.map((line) => Phrase.of(line).trim()).filter(({ folded }) => folded !== "");
  const kept = phrases.flatMap((line) => withoutDice(line) ?? []);
  const read = (lines: Phrase[]) =>
    readSheetLines(lines.map((line, index) => ({ number: index + 1, text: line, source: line.raw })));
  const plain = read(kept);
  const usesInitiative = plain.missing.includes("reaction") && Boolean(Number(initiative));
  const reading = usesInitiative ? read([...kept, Phrase.of(`反応: ${initiative}`)]) : plain;
  return accept({
    ...reading,
    problems: unnumbered(reading.problems),
    unread: unnumbered(reading.unread),
    notices: [
      ...unnumbered(reading.notices),
      ...(usesInitiative ? [TOOK_INITIATIVE] : []),
      ...(kept.length < phrases.length ? [skippedRolls(phrases.length - kept.length)] : []),
    ],
  });
}

/** The chat palette has the rolls, then the sheet's other lines, so that nothing is lost on the way back. */
export function writeCcfolia(sheet: Sheet & { readonly side?: string | null }, language: Language = "ja"): string {
  const { name, stats, normalRange } = sheet;
  const label = (stat: keyof typeof STAT_NAMES) => spell(STAT_NAMES[stat], language);
  const sums = (["reaction", "accuracy", "evasion"] as const).map((stat) => `1d100+{${label(stat)}} ${label(stat)}`);
  const checks = (["defense", "resistance", "exa", "exf"] as const).map(
    (stat) => `1d100>=(100-{${label(stat)}}) ${label(stat)}`,
  );
  const rolls = [...sums, `1d100 ${spell(ROLL_NAMES.grade, language)}`, ...checks];
  const params = STATS.filter((stat) => stat !== "hp" && stat !== "ap");
  return JSON.stringify({
    kind: "character",
    data: {
      name,
      initiative: stats.reaction,
      status: (["hp", "ap"] as const).map((stat) => ({ label: label(stat), value: stats[stat], max: stats[stat] })),
      params: [
        ...params.map((stat) => ({ label: label(stat), value: String(stats[stat]) })),
        { label: spell(FIGURE_NAMES.normalRange, language), value: String(normalRange) },
      ],
      commands: [...rolls, ...detailLines(sheet, language).slice(1), ...effectLines(sheet, language)].join("\n"),
    },
  });
}
