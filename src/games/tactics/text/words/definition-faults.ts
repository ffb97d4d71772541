import { MAX_NAME_LENGTH } from "../../../../rules/names.ts";
import { MAX_NOTE_LENGTH } from "../../../../rules/setting.ts";
import { excerpt, type Problem, problem } from "../../../../text/problem.ts";
import {
  type Definition,
  type DefinitionFault,
  definitionFault,
  MAX_DEFINITIONS,
} from "../../engine/words/dictionary.ts";

export const NEEDS_EQUALS = problem(
  "bad-definition",
  "「追撃n = 固定ダメージn」のように、名前と効果を = でつないでください。",
  'Join the name and its effects with =, as in "Pursuit n = Fixed damage n".',
);

function messageFor(fault: DefinitionFault, definition: Definition): readonly [ja: string, en: string] {
  const name = excerpt(definition.name);
  switch (fault.code) {
    case "too-many":
      return [
        `用語と独自BSは、合わせて${MAX_DEFINITIONS}個までです。`,
        `A dictionary has at most ${MAX_DEFINITIONS} terms and statuses.`,
      ];
    case "too-long":
      return [
        `名前は${MAX_NAME_LENGTH}文字、効果は${MAX_NOTE_LENGTH}文字までの1行にしてください。`,
        `A name has at most ${MAX_NAME_LENGTH} characters and its effects ${MAX_NOTE_LENGTH}, on one line.`,
      ];
    case "bad-name":
      return [
        `「${name}」は名前に使えません。かっこや読点は外してください。数値が付く用語は「追撃n」のように書きます。`,
        `"${name}" cannot be a name. Leave out brackets and commas, and write a word's number as n: "Pursuit n".`,
      ];
    case "stat-name":
      return [`「${name}」は能力値の名前なので、定義できません。`, `"${name}" is a stat, and cannot be defined.`];
    case "repeated":
      return [`「${name}」はすでに定義されています。`, `"${name}" is already defined.`];
    case "no-meaning":
      return [
        `「${name}」の効果を書いてください。判定に関係しないなら「なし」です。`,
        `Give the effects of "${name}", or "none" if it changes no roll.`,
      ];
    case "number-unnamed":
      return [
        `効果に n を使うなら、名前も「${name}n」にしてください。`,
        `To use n in its effects, name it "${name} n".`,
      ];
    case "unreadable": {
      const part = excerpt(fault.part);
      return definition.kind === "word"
        ? [
            `「${name}」の効果のうち、「${part}」が読み取れません。使えるのは、能力値の補正、BS、必殺などの用語、追加用語、HPやAPの条件です。ほかの独自の用語は使えません。`,
            `In "${name}", "${part}" is not understood. A term may use modifiers, statuses, keywords, later words and conditions on HP or AP, but no other term of the dictionary.`,
          ]
        : [
            `「${name}」の効果のうち、「${part}」が読み取れません。使えるのは「HP-300」「HP-5%」「AP-50」「命中-10」「行動不能20%」「毒耐性」の形です。`,
            `In "${name}", "${part}" is not understood. A status may have parts like "HP-300", "HP-5%", "AP-50", "Accuracy-10", "Lose slot 20%" and "Poison immunity".`,
          ];
    }
  }
}

/** Why this cannot follow the `earlier` definitions, or null if it can. */
export function definitionProblem(definition: Definition, earlier: readonly Definition[] = []): Problem | null {
  const fault = definitionFault(definition, earlier);
  return fault && problem("bad-definition", ...messageFor(fault, definition));
}
