// Tactics' own public functions, with their arguments checked.

import * as z from "zod";
import {
  checked,
  notA,
  orThrow,
  required,
  requiredLanguage,
  textSchema,
  throwRefusal,
} from "../../library/arguments.ts";
import { checkedState } from "../../library/recognize.ts";
import { nameSchema } from "../../rules/names.ts";
import * as odds from "./analysis/odds.ts";
import { tacticsCommandSchema } from "./engine/model/commands.ts";
import { tacticsRules } from "./engine/rules.ts";
import { sheetSchema } from "./engine/sheet/sheet.ts";
import * as ccfolia from "./text/sheet/ccfolia.ts";
import * as reader from "./text/sheet/read.ts";
import * as writer from "./text/sheet/write.ts";

export const attackOdds: typeof odds.attackOdds = (state, command) => {
  orThrow(checkedState(tacticsRules, state));
  const read = required("command", tacticsCommandSchema, command);
  if (read.type === "attack" || read.type === "full-attack") return odds.attackOdds(state, read);
  return throwRefusal(notA("command", "an attack or a full attack"));
};

export const readSheets: typeof reader.readSheets = (text) => {
  const read = checked("text", textSchema, text);
  return read.ok ? reader.readSheets(text) : read;
};

/** A program may keep fields of its own on a sheet. */
const writtenSchema = z.object({ ...sheetSchema.shape, side: nameSchema.nullable().default(null) });

export const writeSheet: typeof writer.writeSheet = (sheet, language) =>
  writer.writeSheet(required("sheet", writtenSchema, sheet), requiredLanguage(language));

export const writeCcfolia: typeof ccfolia.writeCcfolia = (sheet, language) =>
  ccfolia.writeCcfolia(required("sheet", writtenSchema, sheet), requiredLanguage(language));
