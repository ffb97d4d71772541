import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { Phrase } from "../../../../../rules/phrase.ts";
import { accept, type Result, refuse } from "../../../../../rules/result.ts";
import { excerpt, problem } from "../../../../../text/problem.ts";
import { isSourceKind, readKey, SHEET_KEYS } from "../keys.ts";
import type { Remark, SheetReading } from "../reading.ts";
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
  pictureId: string;
  readonly fields: Field[];
  readonly notes: string[];
}

/** A number needs its label, as in AP30. A kind or a list of effects does not. */
const partOfEntry = (label: string, text: string): string => (/^[-+－＋]?\p{Nd}/u.test(text) ? label + text : text);

/** Groups are named freely. One named 装備 or スキル holds entries, whose numbers are not the character's. */
function collect(found: Found, element: XmlElement, group: string): void {
  const { name: label = "", type, currentValue } = element.attributes;
  const children = childrenOf(element);
  const text = element.text.trim();
  const [own, above] = [label, group].map((name) => readKey(Phrase.of(name)));
  const list = above?.key === "skill" || isSourceKind(above?.key) ? SHEET_KEYS[above.key][0] : undefined;
  if (list && text !== "") {
    const parts = children.map((child) => partOfEntry(child.attributes.name ?? "", child.text.trim()));
    const body = children.length > 0 ? parts.join("、") : text;
    found.notes.push(own ? `${label}: ${body}` : `${list}: ${label}：${body}`);
  } else if (children.length > 0) for (const child of children) collect(found, child, label);
  else if (label === "imageIdentifier") found.pictureId ||= text;
  else if (label === "name") found.name ||= text;
  else if (group === "common" || type === "image" || (text === "" && !currentValue)) return;
  else if (own?.value.folded === "" && own.key !== "profile") found.notes.push(`${label}: ${text}`);
  else if (type === "note" || text.includes("\n")) found.notes.push(text);
  else
    found.fields.push(currentValue === undefined ? { label, value: text } : { label, value: currentValue, max: text });
}

/** The picture is a file beside the XML, named by its id. */
export function readUdonarium(text: string): Result<{ reading: SheetReading; pictureId: string }, Remark> {
  const character = characterIn(text);
  if (!character.ok) return character;
  const found: Found = { name: "", pictureId: "", fields: [], notes: [] };
  const named = (name: string) => childrenOf(character.value).filter((child) => child.name === name);
  for (const data of named("data")) collect(found, data, "");
  const palette = named("chat-palette").map((element) => element.text);
  const read = readPiece({ ...found, palette: palette.join("\n"), memo: found.notes.join("\n") });
  return read.ok ? accept({ reading: read.value, pictureId: found.pictureId }) : read;
}
