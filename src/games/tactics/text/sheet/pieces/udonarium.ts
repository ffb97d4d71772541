import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { Phrase } from "../../../../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../../../../rules/result.ts";
import { excerpt, problem } from "../../../../../text/problem.ts";
import { isSourceKind, readKey, SHEET_KEYS } from "../keys.ts";
import { readSkillLine } from "../pasted/skills.ts";
import type { Remark, SheetReading } from "../reading.ts";
import { figureNamed } from "../stat-tokens.ts";
import type { Field } from "./fields.ts";
import { LOOKS_LIKE, notASheet } from "./other-files.ts";
import { readPiece } from "./piece.ts";

const MAX_DEPTH = 20;

const badXml = (line: number) =>
  problem(
    "bad-xml",
    `XMLとして読み取れません（${line}行目）。コピーが途中で切れていないか確かめてください。`,
    `This is not valid XML (line ${line}). Check that the copy is whole.`,
  );
const TOO_DEEP = problem(
  "xml-too-deep",
  `XMLの入れ子が深すぎます（上限${MAX_DEPTH}段）。`,
  `The XML is nested more than ${MAX_DEPTH} deep.`,
);

const childrenOf = (element: XmlElement): XmlElement[] => element.children.filter((node) => node instanceof XmlElement);

const isTooDeep = (element: XmlElement, depth = 1): boolean =>
  depth > MAX_DEPTH || childrenOf(element).some((child) => isTooDeep(child, depth + 1));

function characterIn(text: string): Result<XmlElement, Remark> {
  if (/^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype )?html/i.test(text)) return refuse(notASheet(LOOKS_LIKE.page));
  try {
    const { root } = parseXml(text.trim());
    if (root?.name === "character") return isTooDeep(root) ? refuse(TOO_DEEP) : accept(root);
    return refuse(
      notASheet(root?.name === "room" ? LOOKS_LIKE.udonariumRoom : LOOKS_LIKE.xml(excerpt(root?.name ?? ""))),
    );
  } catch (error) {
    // Anything else is the parser running out of stack.
    return refuse(error instanceof XmlError ? badXml(error.line) : TOO_DEEP);
  }
}

interface Found {
  name: string;
  readonly pictureIds: string[];
  /** Which of them the piece shows. */
  icon: number;
  readonly fields: Field[];
  readonly notes: string[];
}

const DESCRIPTION = /説明|解説|備考|メモ|フレーバー|description|notes/i;
const BONUS_GROUP = /(?:バフ|補正|修正)値?$|(?:buff|bonus|modifier)s?$/i;
const STATS_GROUP = /^$|detail|能力|ステータス$|リソース|パラメータ|戦闘|判定|stat|resource/i;

const labelOf = (element: XmlElement): string => element.attributes.name ?? "";
/** On any other type it is left over from an earlier one, or means something else. */
const currentValueOf = ({ attributes }: XmlElement): string | undefined =>
  attributes.type === "numberResource" ? attributes.currentValue : undefined;
const keyOf = (label: string) => readKey(Phrase.of(label))?.key;

function listNamed(label: string): string | undefined {
  const key = keyOf(label);
  return key === "skill" || isSourceKind(key) ? SHEET_KEYS[key][0] : undefined;
}

/** A number needs its label, as in AP30. A kind or a list of effects does not. */
function partOfEntry(part: XmlElement): string {
  const text = currentValueOf(part) || part.text.trim();
  return /^[-+－＋]?\p{Nd}/u.test(text) ? labelOf(part) + text : text;
}

/** A skill or an item with a child for each of its parts, as lines of a sheet. */
function entryLines(list: string, label: string, children: readonly XmlElement[]): string[] {
  const name = children.find((child) => keyOf(labelOf(child)) === "name");
  const parts = children.filter((child) => child !== name && child.text.trim() !== "");
  const descriptions = parts.filter((part) => DESCRIPTION.test(labelOf(part)));
  const effects = parts.filter((part) => !descriptions.includes(part)).map(partOfEntry);
  return [
    `${list}: ${name?.text.trim() || label}：${effects.join("、")}`,
    ...descriptions.map(({ text }) => `${SHEET_KEYS.profile[0]}: ${text.trim().replace(/\s+/g, " ")}`),
  ];
}

function collectLeaf(found: Found, element: XmlElement, group: string): void {
  const { type } = element.attributes;
  const currentValue = currentValueOf(element);
  const [label, text] = [labelOf(element), element.text.trim()];
  const own = readKey(Phrase.of(label));
  const skill = readSkillLine(Phrase.of(text), 1, false);
  const list = listNamed(group) ?? (skill?.name === "" ? SHEET_KEYS.skill[0] : undefined);
  const isNote = text.includes("\n") || (type === "note" && !figureNamed(Phrase.of(label)));
  // In a group such as バフ or 大剣, 命中 +5 is a bonus. Under the group's name it is no stat.
  const isBonus = BONUS_GROUP.test(group) || (/^[+＋]/.test(currentValue ?? text) && !STATS_GROUP.test(group));
  const field = isBonus ? `${group} ${label}` : label;
  if (list && text !== "") found.notes.push(own ? `${label}: ${text}` : `${list}: ${label}：${text}`);
  else if (label === "imageIdentifier") found.pictureIds.push(text);
  else if (group === "コマ画像" && label === "ICON") found.icon = Number(currentValue);
  else if (label === "name") found.name ||= text;
  else if (group === "common" || group === "立ち絵位置" || type === "image" || (text === "" && !currentValue)) return;
  else if (own?.value.folded === "" && own.key !== "profile") found.notes.push(`${label}: ${text}`);
  else if (isNote || skill?.entry) found.notes.push(text);
  else
    found.fields.push({ label: field, value: currentValue ?? text, ...(currentValue !== undefined && { max: text }) });
}

/** Udonarium Lily's buffs have any name, such as 命中, and their number is the rounds left. This label names no stat. */
const buffField = (buff: XmlElement): Field => ({
  label: `バフ ${labelOf(buff)}`,
  value: buff.attributes.currentValue || buff.text,
});

/** Groups are named freely. One named 装備 or スキル holds entries, whose numbers are not the character's. */
function collect(found: Found, element: XmlElement, group: string): void {
  const [label, children] = [labelOf(element), childrenOf(element)];
  const namesItself = children.some((child) => keyOf(labelOf(child)) === "name");
  const list = (namesItself ? listNamed(label) : undefined) ?? (listNamed(label) ? undefined : listNamed(group));
  if (label === "buff" && group === "character") found.fields.push(...children.flatMap(childrenOf).map(buffField));
  else if (children.length === 0) collectLeaf(found, element, group);
  else if (!list) for (const child of children) collect(found, child, label);
  else if (element.text.trim() !== "") found.notes.push(...entryLines(list, label, children));
}

/** The picture is a file beside the XML, named by its id. */
export function readUdonarium(text: string): Result<{ reading: SheetReading; pictureId: string }, Remark> {
  const character = characterIn(text);
  if (!character.ok) return character;
  const found: Found = { name: "", pictureIds: [], icon: 0, fields: [], notes: [] };
  const named = (name: string) => childrenOf(character.value).filter((child) => child.name === name);
  for (const data of named("data")) collect(found, data, "");
  const palette = named("chat-palette").map((element) => element.text);
  const read = readPiece({ ...found, palette: palette.join("\n"), memo: found.notes.join("\n") });
  const pictureId = found.pictureIds[found.icon] ?? found.pictureIds[0] ?? "";
  return read.ok ? accept({ reading: read.value, pictureId }) : read;
}
