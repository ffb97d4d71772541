import type { Phrase } from "../../../../../rules/phrase.ts";
import type { Line } from "../../../../../text/script/lines.ts";
import type { Draft } from "../draft.ts";
import { type Entry, effectsIn, isNothing, nameIn } from "../entries.ts";
import { readKey, type SheetKey } from "../keys.ts";
import { LineReader } from "../line-reader.ts";
import * as say from "../remarks.ts";
import { isFigure, isStatLine, statTokens, withoutBonuses } from "../stat-tokens.ts";
import { hasModifier, lacksEffects, opensWithEffect, underEntry } from "./effect-lines.ts";
import { bareName, isTitle, mayBeName, nameLineIn } from "./names.ts";
import { isProse, isStrayNumber } from "./noise.ts";
import { isFurniture, isSentence } from "./prose.ts";
import { fitsQuoted, quoted, readSkillLine, type SkillLine, skillByHand } from "./skills.ts";
import { readHeaderRow, readRow, rowOf, type Table } from "./tables.ts";

const MOST_DESCRIPTION_LINES = 5;
const CLEAN_NAME = /^(?:キャラ|character): /;
const SKILL_NAME_LABEL = /^(?:スキル名|技名|名称)(?: ?:| ) ?/;

export const startsSheet = (line: Line): boolean => readKey(line.text)?.key === "name" && !readHeaderRow(line);

const isPlainText = (line: Line): boolean =>
  !readKey(line.text) && (!isStatLine(line) || isProse(line)) && !hasModifier(line) && !readHeaderRow(line);

/**
 * Reads a sheet as a page or a post gives it. What a line is follows from where it stands, and a line that is
 * nothing is listed and passed over. Labelled lines mean what they do in a script.
 */
export class PastedReader extends LineReader {
  #nameLine: Line | undefined;
  #table: Table | undefined;
  #underSkills = false;
  /** The open entry, if it is a skill of an unknown kind. */
  #byHand: Entry | undefined;

  /** Takes the name from the lines above the sheet, if no line is labelled as one. */
  readNamed(): Draft {
    const first = this.lines.findIndex(
      (line, at) => (!isPlainText(line) && !/^\d+$/.test(line.text.folded)) || this.#beginsSkill(line, at),
    );
    const above = this.lines.slice(0, first < 0 ? undefined : first);
    const unvalued = above.filter((_, at) => !/^\d+$/.test(this.lines[at + 1]?.text.folded ?? ""));
    if (!this.lines.some(startsSheet)) this.#nameLine = nameLineIn(unvalued);
    return this.read();
  }

  protected override readLine(line: Line): void {
    const keyed = readKey(line.text);
    if (line === this.#nameLine) {
      const { raw: value } = bareName(line.text);
      this.draft.details.set("name", { line: line.number, value });
      this.remarks.add("notices", line.number, say.tookAsName(value));
    } else if (this.#readTable(line)) return;
    else if (keyed) this.#readLabelled(line, keyed.key, keyed.value);
    else if (this.stats.isOpen && !isProse(line) && !readSkillLine(line.text, line.number, false))
      this.#readStats(line);
    else if (!this.#readSkill(line, line.text, false)) this.#readByPlace(line);
  }

  #readTable(line: Line): boolean {
    const header = readHeaderRow(line);
    if (header) {
      this.stats.flush();
      [this.#table, this.open] = [header, undefined];
      return true;
    }
    if (!this.#table) return false;
    // A Markdown table has a rule under its header.
    if (/^[-|:+= ]+$/.test(line.text.folded)) return true;
    const cells = rowOf(line, this.#table);
    const name = cells?.[this.#table.columns.indexOf("name")];
    const isLabelled = readKey(line.text) && /^\S+ ?:|^[【[<《]/.test(line.text.folded);
    const isRow = name?.folded && !isLabelled && !isStatLine({ ...line, text: name }) && !isFurniture(line.text);
    if (
      !cells ||
      !isRow ||
      (isStatLine(line) && statTokens(line).every((token) => token.type === "amount" || isFigure(token)))
    ) {
      if (readKey(line.text) || (isStatLine(line) && !hasModifier(line))) this.#table = undefined;
      return false;
    }
    const entry = readRow(this.draft, line.number, this.#table, cells, this.section);
    if (entry) this.add(entry);
    return true;
  }

  #readLabelled(line: Line, key: SheetKey, value: Phrase): void {
    if (key !== "effects" && key !== "byHand") this.#underSkills = key === "skill";
    if (key === "name") this.#readName(line, value);
    else if (key === "skill" && value.folded !== "" && !isNothing(value)) {
      if (!this.#readSkill(line, value, true))
        this.#addSkill(line, { name: nameIn(value), entry: undefined, rest: value.slice(0, 0) });
    } else if (key === "effects" && this.open && this.open === this.#byHand) this.#join(line, this.open, value);
    else this.readKeyed(line, key, value);
  }

  /** The clean form's own label gives the name as typed. After any other, it may have a title or an id. */
  #readName(line: Line, value: Phrase): void {
    const [below, next] = [this.lines[this.index + 1], this.lines[this.index + 2]];
    if (value.folded === "" && below && isTitle(below.text) && next && isPlainText(next) && mayBeName(next.text)) {
      this.remarks.add("notices", below.number, say.unusedText(below.text.raw));
      this.index++;
    }
    const written = value.folded === "" ? this.lines[this.index + 1]?.text : value;
    this.readKeyed(line, "name", value);
    const name = written && bareName(written).raw;
    if (!name || name === written.raw || CLEAN_NAME.test(line.text.folded)) return;
    if (this.draft.details.get("name")?.value !== written.raw) return;
    this.draft.details.set("name", { line: line.number, value: name });
    this.remarks.add("notices", line.number, say.shortenedName(written.raw, name));
  }

  #beginsSkill(line: Line, at: number): boolean {
    return readSkillLine(line.text, line.number, false) !== undefined || this.#kindBelow(at, false) !== undefined;
  }

  /** The kind that the line at `at` is the name for: only a description stands between them. */
  #kindBelow(at: number, labelled: boolean): { skill: SkillLine; between: Line[] } | undefined {
    const between: Line[] = [];
    for (const line of this.lines.slice(at + 1, at + 2 + MOST_DESCRIPTION_LINES)) {
      const skill = readKey(line.text) ? undefined : readSkillLine(line.text, line.number, false);
      if (skill) return skill.name === "" ? { skill, between } : undefined;
      if (!isPlainText(line) || !(labelled || isSentence(line.text))) return undefined;
      between.push(line);
    }
    return undefined;
  }

  #readSkill(line: Line, text: Phrase, labelled: boolean): boolean {
    if (!labelled && isStatLine(line) && !isProse(line) && !readSkillLine(text, line.number, false)) return false;
    const whole = readSkillLine(text, line.number, false);
    const mayName = !whole && (labelled || !hasModifier(line));
    const below = mayName ? this.#kindBelow(this.index, labelled) : undefined;
    if (below) {
      for (const { number, text } of below.between) this.remarks.add("notices", number, say.unusedText(text.raw));
      this.index += below.between.length + 1;
      this.#addSkill(line, {
        ...below.skill,
        name: nameIn(text.slice(SKILL_NAME_LABEL.exec(text.folded)?.[0].length ?? 0)),
      });
      return true;
    }
    const hasCost =
      this.#underSkills && /^[^:]+(?::.*)?[: ](?:消費 ?)?ap ?\d/.test(text.folded) && !opensWithEffect(line);
    const skill = labelled || hasCost ? readSkillLine(text, line.number, true) : whole;
    // Prose may happen to hold a word that is shaped like a kind.
    if (!skill || (!labelled && /。/.test(skill.name))) return false;
    if (skill.name === "" && !labelled) this.#passOver(line, true);
    else this.#addSkill(line, skill);
    return true;
  }

  #addSkill({ number: line }: Line, { name, entry, rest }: SkillLine): void {
    this.stats.flush();
    this.#byHand = entry ? undefined : skillByHand(this.draft, line, name, rest.raw);
    const added = entry ? { ...entry, line, name } : this.#byHand;
    [this.open, this.section, this.#underSkills] = [undefined, undefined, true];
    if (added) this.add(added);
  }

  #readByPlace(line: Line): void {
    const { open, section } = this;
    const { text } = line;
    const isLeftOpen = /[、,]$/.test(this.lines[this.index - 1]?.text.folded ?? "") && open?.line !== undefined;
    const place = open ? underEntry(line, open, this.draft) : "other";
    const isStats = isStatLine(line) && !isProse(line) && !isNothing(text);
    if (open && (place === "effects" || (place === "other" && isLeftOpen && !isFurniture(text)))) {
      if (section && !isLeftOpen && this.#isNextSource(line, open)) this.readSource(line, section, text);
      else this.#join(line, open, text);
    } else if (isStrayNumber(line, this.lines[this.index + 1], this.stats)) this.#passOver(line);
    else if (!/[\p{L}\p{N}]/u.test(text.folded) && !(section && isNothing(text))) this.stats.read(line);
    else if (open ? place !== "other" : isStats && !((section || this.#underSkills) && this.#isOnlyModifiers(line))) {
      if (open && place === "doubtful") this.remarks.add("notices", line.number, say.notJoinedTo(text.raw, open.name));
      this.#readStats(line);
    } else if (section && this.#maySource(line)) this.readSource(line, section, text);
    else if (open || section || this.#underSkills || isProse(line)) {
      if (!isProse(line) && !hasModifier(line) && statTokens(line).some(isFigure)) this.#readStats(line);
      else this.#passOver(line, !section && !isSentence(text) && !isProse(line) && !lacksEffectsOrNone(open));
    } else this.#readStats(line);
  }

  #isOnlyModifiers(line: Line): boolean {
    const effects = effectsIn(line.text);
    return hasModifier(line) && !effects.some((effect) => "signed" in effect && !effect.signed);
  }

  #maySource(line: Line): boolean {
    const { text } = line;
    if (hasModifier(line) || effectsIn(text).some(({ type }) => type !== "unknown")) return true;
    const colon = text.folded.indexOf(":");
    return !isFurniture(text) && !isSentence(colon > 0 ? text.slice(0, colon) : text);
  }

  /** In a list of sources, a line that could go on from the one above may be the next one. */
  #isNextSource(line: Line, open: Entry): boolean {
    const [first] = effectsIn(line.text);
    if (first?.type === "modifier") return false;
    if (!opensWithEffect(line)) return !isSentence(line.text.split(/[: (]/g)[0] ?? line.text);
    return line.text.folded.includes(":") || (first?.type === "trait" && !lacksEffects(open));
  }

  #join(line: Line, entry: Entry, text: Phrase): void {
    if (entry === this.#byHand && !fitsQuoted(text.raw)) this.#passOver(line);
    else {
      entry.effects.push(...(entry === this.#byHand ? [quoted(text.raw)] : effectsIn(text)));
      this.remarks.add("notices", line.number, say.joinedTo(text.raw, entry.name));
    }
  }

  #readStats(line: Line): void {
    [this.open, this.section, this.#underSkills] = [undefined, undefined, false];
    const text = withoutBonuses(line.text);
    if (text !== line.text) this.remarks.add("notices", line.number, say.tookTotal(line.text.raw));
    this.stats.read({ ...line, text });
  }

  /** A description leaves the entry above it open. What may be a name of its own does not. */
  #passOver(line: Line, closes = false): void {
    this.stats.flush();
    this.stats.leaveUnread(statTokens(line), line.text.raw, line.number);
    if (closes) [this.open, this.#underSkills] = [undefined, true];
  }
}

const lacksEffectsOrNone = (entry: Entry | undefined): boolean => !entry || lacksEffects(entry);
