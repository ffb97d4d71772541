import { accept, type Result, refuse } from "../rules/result.ts";
import { type Problem, problem } from "./problem.ts";

const NOT_UTF_8 = problem(
  "not-utf-8",
  "文字コードがUTF-8ではありません。UTF-8で保存し直してください。",
  "The text is not UTF-8. Save it again as UTF-8.",
);

export function decodeUtf8(bytes: Uint8Array): Result<string, Problem> {
  try {
    return accept(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    return refuse(NOT_UTF_8);
  }
}
