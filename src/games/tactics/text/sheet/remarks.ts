import { MAX_NAME_LENGTH } from "../../../../rules/names.ts";
import { excerpt, type LineProblem, type Problem, problem } from "../../../../text/problem.ts";
import { MAX_LINK_LENGTH } from "../../engine/sheet/sheet.ts";
import { MAX_EFFECT_LENGTH, MAX_EFFECTS } from "../../engine/sheet/skill.ts";

/** What a reader has to say about a sheet's text, each with its line. */
export class Remarks {
  /** These keep the sheet from being used. */
  readonly problems: LineProblem[] = [];
  /** Text that could not be understood, and so was not used. */
  readonly unread: LineProblem[] = [];
  /** How something that might mean two things was read. */
  readonly notices: LineProblem[] = [];
  /** Where HP was named, but could not be read. It says more than that HP is missing. */
  unreadHp: LineProblem | undefined;

  add(kind: "problems" | "unread" | "notices", line: number, remark: Problem): void {
    this[kind].push({ ...remark, line });
  }
}

const about =
  (code: string, ja: (text: string, other: string) => string, en: (text: string, other: string) => string) =>
  (text: string, other: string | number = ""): Problem =>
    problem(code, ja(excerpt(text), excerpt(String(other))), en(excerpt(text), excerpt(String(other))));

export const unreadText = about(
  "unread-text",
  (text) => `「${text}」は、能力値・スキル・装備などのどれとしても読み取れません。`,
  (text) => `"${text}" is not a stat, a skill, equipment or anything else that a sheet holds.`,
);
export const unknownStat = about(
  "unknown-stat",
  (text) => `「${text}」に当たる能力値はないため、使っていません。`,
  (text) => `"${text}" is no stat of these rules, and was not used.`,
);
export const unusedText = about(
  "unused-text",
  (text) => `「${text}」は判定に関わらないため、使っていません。`,
  (text) => `"${text}" has no part in the rules, and was not used.`,
);
export const unpaired = about(
  "unpaired-stats",
  (labels, values) => `「${labels}」と数値「${values}」の個数が合いません。「HP1000」のように1つずつ書いてください。`,
  (labels, values) => `"${labels}" and the numbers "${values}" do not pair up. Give each label one, as in "HP 1000".`,
);
export const noValue = about(
  "missing-value",
  (label) => `「${label}」の値がありません。`,
  (label) => `"${label}" has no value.`,
);
export const noLabel = about(
  "missing-label",
  (value) => `数値「${value}」の前に、能力値の名前がありません。`,
  (value) => `The number "${value}" has no label before it.`,
);
export const badAmount = about(
  "bad-number",
  (text, range) => `「${text}」は使えません。${range}の整数で書いてください。`,
  (text, range) => `"${text}" is not a whole number in ${range}.`,
);
export const looseDash = about(
  "ambiguous-dash",
  (text) => `「${text}」の「-」が、マイナスか区切りか分かりません。マイナスなら数字の直前に付けてください。`,
  (text) => `The dash in "${text}" may be a minus or a separator. A minus goes straight before its digits.`,
);
export const givenTwice = about(
  "given-twice",
  (text, line) => `「${text}」は、${line}行目の内容と食い違います。どちらかにしてください。`,
  (text, line) => `"${text}" disagrees with line ${line}. Keep one of them.`,
);
export const tookMaximum = about(
  "took-maximum",
  (text, max) => `「${text}」は現在値/最大値とみなし、${max}を使います。`,
  (text, max) => `"${text}" was read as current/maximum, so ${max} is used.`,
);
export const tookAsPlus = about(
  "took-as-plus",
  (text) => `「${text}」は＋や−がないため、プラスの補正として読みました。`,
  (text) => `"${text}" has no sign, and was read as a bonus.`,
);
export const tookAsName = about(
  "took-as-name",
  (text) => `「キャラ:」の行がないため、「${text}」を名前として読みました。`,
  (text) => `There is no "Character:" line, so "${text}" was taken as the name.`,
);
export const joinedTo = about(
  "joined-line",
  (text, name) => `「${text}」は、上の「${name}」の続きとして読みました。`,
  (text, name) => `"${text}" was read as going on from "${name}" above.`,
);
export const notJoinedTo = about(
  "separate-line",
  (text, name) => `「${text}」は能力値として読みました。「${name}」の効果なら、行頭に「効果:」を付けてください。`,
  (text, name) => `"${text}" was read as a stat. If it is an effect of "${name}", begin the line with "Effects:".`,
);
export const tookAsWeapon = about(
  "took-as-weapon",
  (name) =>
    `「${name}」は装備の欄にあり消費APもないため、装備としました。種別は使っていません。通常レンジを確かめてください。`,
  (name) =>
    `"${name}" is among the equipment and has no cost, so it is an item. Its kind was not used: check the normal range.`,
);
export const noCost = about(
  "missing-cost",
  (name) => `スキル「${name}」は消費APが書かれていないため、0としました。`,
  (name) => `The skill "${name}" states no AP cost, so it costs 0.`,
);
export const noEffects = about(
  "missing-effects",
  (name) => `「${name}」は効果が書かれていないため、判定には影響しません。`,
  (name) => `"${name}" lists no effects, so it changes nothing.`,
);
export const effectOrName = about(
  "effect-or-name",
  (text) => `「${text}」は、スキル名とも、前のスキルの効果とも読めます。違っていたら、スキルごとに改行してください。`,
  (text) =>
    `"${text}" may be a name, or begin with an effect of the skill before. If it was misread, give each skill a line.`,
);
export const noKind = about(
  "missing-skill-kind",
  (text) => `スキル「${text}」の種別が読み取れません。「名前 物近単：AP20：効果」の形で書いてください。`,
  (text) => `The skill "${text}" has no kind that can be read. Write "Name Physical R1 single: AP 20: effects".`,
);
export const badName = about(
  "bad-name",
  (text) => `名前「${text}」は使えません。タブなどを含まない1〜${MAX_NAME_LENGTH}文字にしてください。`,
  (text) => `"${text}" cannot be a name. A name has 1 to ${MAX_NAME_LENGTH} characters, and no tabs.`,
);
export const sameSkillName = about(
  "same-skill-names",
  (name) => `「${name}」という名前のスキルが2つあります。`,
  (name) => `Two skills are named "${name}".`,
);
export const badLink = about(
  "bad-link",
  (text) => `「${text}」は使えません。${MAX_LINK_LENGTH}文字までの、httpかhttpsのURLを書いてください。`,
  (text) => `"${text}" is not an http or https address of up to ${MAX_LINK_LENGTH} characters.`,
);
export const badEffects = about(
  "bad-effects",
  (name) =>
    `「${name}」に、大きすぎる（または小さすぎる）数値か、上限を超える効果があります（${MAX_EFFECTS}個、各${MAX_EFFECT_LENGTH}文字まで）。`,
  (name) =>
    `"${name}" has a number out of range, or effects past the limit (${MAX_EFFECTS}, of ${MAX_EFFECT_LENGTH} characters each).`,
);
export const tooMany = about(
  "too-many-entries",
  (name, limit) => `「${name}」で上限を超えます。スキルも、装備などの行も、それぞれ${limit}個までです。`,
  (name, limit) => `"${name}" is one too many. A sheet holds ${limit} skills, and as many other lines of effects.`,
);
export const noHp = about(
  "missing-hp",
  (name) => `「${name}」のHPがありません。「HP1000」のように書いてください。`,
  (name) => `"${name}" has no HP. Write it as "HP 1000".`,
);
export const hpAmongProse = about(
  "unreadable-hp",
  (text) => `「${text}」には能力値でない語が混じっていて、HPが読み取れません。`,
  (text) => `HP cannot be read from "${text}", which has words that are not stats.`,
);
export const noName = about(
  "missing-name",
  (name) => `名前が書かれていないため、「${name}」としました。「キャラ: 名前」の行で指定できます。`,
  () => 'The sheet has no name yet. Give it one with a "Character: name" line.',
);
export const tookTotal = about(
  "took-total",
  (text) => `「${text}」は、かっこの前の数値を合計値として使います。かっこの中は足していません。`,
  (text) => `In "${text}" the number before the brackets was taken as the total. Nothing was added to it.`,
);
export const shortenedName = about(
  "shortened-name",
  (text, name) => `「${text}」のうち、「${name}」を名前として読みました。`,
  (text, name) => `Of "${text}", "${name}" was taken as the name.`,
);
export const unknownKind = about(
  "unknown-skill-kind",
  (name) =>
    `スキル「${name}」は種別が読み取れないため、手動で扱う効果として残しました。「物近単」のような種別を書くと、自動で処理します。`,
  (name) =>
    `The skill "${name}" has no kind that can be read, so it is kept to apply by hand. A kind such as "Physical R1 single" makes it work.`,
);
export const dieOrStat = about(
  "ambiguous-number",
  (text) =>
    `最後の「${text}」が、能力値か出目か分かりません。出目なら消し、能力値なら「HP1000」のように書いてください。`,
  (text) =>
    `The last number, "${text}", may be a stat or a die. Remove it, or give each label its own, as in "HP 1000".`,
);
export const oddMinus = about(
  "ambiguous-minus",
  (text) => `「${text}」がマイナスかどうか分かりません。マイナスなら「-5」のように書いてください。`,
  (text) => `"${text}" may be negative. If it is, write it as in "-5".`,
);
