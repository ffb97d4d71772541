import * as z from "zod";
import { type Result, refuse } from "../../../../../rules/result.ts";
import { problem } from "../../../../../text/problem.ts";
import type { Remark, SheetReading } from "../reading.ts";
import { LOOKS_LIKE, notASheet } from "./other-files.ts";
import { readPiece } from "./piece.ts";

/** Tools that write this format differ on whether a number is quoted. */
const cell = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => String(value ?? ""));

const clipboardSchema = z.object({
  kind: z.literal("character"),
  data: z.object({
    name: cell,
    memo: cell,
    initiative: cell,
    status: z.array(z.object({ label: cell, value: cell, max: cell })).nullish(),
    params: z.array(z.object({ label: cell, value: cell })).nullish(),
    commands: cell,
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

function otherJson(json: unknown): Remark {
  const isRoom = z.object({ entities: z.object({}) }).safeParse(json).success;
  return { ...notASheet(isRoom ? LOOKS_LIKE.ccfoliaRoom : LOOKS_LIKE.json), code: "not-a-character" };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}

export function readCcfolia(text: string): Result<SheetReading, Remark> {
  const json = parseJson(text);
  if (json === undefined) return refuse(NOT_JSON);
  const parsed = clipboardSchema.safeParse(json);
  if (!parsed.success) {
    const path = parsed.error.issues[0]?.path ?? [];
    return refuse(path[0] === "data" ? notACharacter(path.join(".")) : otherJson(json));
  }
  const { name, memo, initiative, status, params, commands } = parsed.data.data;
  return readPiece({ name, initiative, fields: [...(status ?? []), ...(params ?? [])], palette: commands, memo });
}
