import type { Phrase } from "../../rules/phrase.ts";
import { inBoth, listed } from "../language.ts";
import { excerpt, type Problem, problem } from "../problem.ts";
import { type Keywords, spell } from "../script/cursor.ts";

export function unknownSetting(line: Phrase, settings: Keywords): Problem {
  const keys = inBoth((language) =>
    listed(
      Object.values(settings).map((spellings) => spell(spellings, language)),
      language,
    ),
  );
  return problem(
    "unknown-setting",
    `「${excerpt(line.raw)}」は設定として読み取れません。行動より前に書ける設定：${keys.ja}`,
    `"${excerpt(line.raw)}" is not a setting. Before the actions, expected: ${keys.en}`,
  );
}
