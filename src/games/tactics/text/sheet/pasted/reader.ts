import { Phrase } from "../../../../../rules/phrase.ts";
import { itemAt } from "../../../../../rules/result.ts";
import type { Line } from "../../../../../text/script/lines.ts";
import type { SourceKind } from "../../../engine/sheet/sheet.ts";
import { MAX_EFFECT_LENGTH, MAX_EFFECTS } from "../../../engine/sheet/skill.ts";
import type { Effect } from "../../../engine/words/read-effects.ts";
import type { Draft } from "../draft.ts";
import { type Entry, effectsIn, isNothing, lacksEffects, nameIn } from "../entries.ts";
import { readKey, type SheetKey } from "../keys.ts";
import { LineReader } from "../line-reader.ts";
import * as say from "../remarks.ts";
import { hasModifier, isFigure, isStatLine, numberedStats, statTokens, withoutBonuses } from "../stat-tokens.ts";
import {
  endsInCondition,
  type Lacks,
  namedEffects,
  opensWithCondition,
  opensWithEffect,
  type Role,
  roleInList,
} from "./effect-lines.ts";
import { bareName, isTitle, mayBeName, nameLineIn } from "./names.ts";
import { isIdleLabel, isNumbers, isProse, strayNumber } from "./noise.ts";
import { isFooter, isFurniture, isOtherHeading, isSentence } from "./prose.ts";
import { isPlainText, MOST_DESCRIPTION_LINES, skillNamedBy } from "./skill-names.ts";
import { fitsQuoted, quoted, readSkillLine, type SkillLine, skillByHand } from "./skills.ts";
import { beginsSource, withNameMarked } from "./sources.ts";
import { readHeaderRow, readRow, rowOf, statRowLines, type Table } from "./tables.ts";

const CLEAN_NAME = /^(?:キャラ|character): /;
const COST = /(?:^|[^a-z])ap ?:? ?\d/i;
const ACCOUNTING_MINUS = /:(?:\([\d,]+\)|[\d,]+-)$/;
const LONGEST_COLUMN = 30;

export const startsSheet = (line: Line): boolean => readKey(line.text)?.key === "name" && !readHeaderRow(line);

/**
 * Reads a sheet as a page or a post gives it. What a line is follows from where it stands, and a line that is
 * nothing is listed and passed over. Labelled lines mean what they do in a script.
 */
export class PastedReader extends LineReader {
  #nameLine: Line | undefined;
  #table: Table | undefined;
  /** What the lines above were about, where no heading of sources covers them. */
  #place: "stats" | "skills" | "profile" | "elsewhere" = "stats";
  /** Whether this sheet puts a description under a skill's name. */
  #describesSkills = false;
  /** The open entry, if it is a skill of an unknown kind. */
  #byHand: Entry | undefined;
  /** The last line that went into the open entry. */
  #entryEnd = -1;
  /** The effect begun by a condition that had a line to itself, as a heading does. */
  #conditional: Effect | undefined;

  /** Takes the name from the lines above the sheet, if no line is labelled as one. */
  readNamed(): Draft {
    if (this.lines.some((line) => startsSheet(line) || readHeaderRow(line)?.ofStats)) return this.read();
    const isNumber = (line: Line | undefined) => /^\d+$/.test(line?.text.folded ?? "");
    const isAbove = (line: Line, at: number) =>
      (isPlainText(line) || isNumber(line) || readKey(line.text)?.key === "profile") &&
      !readSkillLine(line.text, line.number, false) &&
      !skillNamedBy(line.text, this.#below(at), "last");
    const first = this.lines.findIndex((line, at) => !isAbove(line, at));
    const above = this.lines.slice(0, first < 0 ? undefined : first);
    const isValue = (at: number) => above[at - 1] && readKey(itemAt(above, at - 1).text)?.value.folded === "";
    this.#nameLine = nameLineIn(
      above.filter((line, at) => !readKey(line.text) && !isValue(at) && !isNumber(this.lines[at + 1])),
    );
    return this.read();
  }

  #below(at = this.index, count = MOST_DESCRIPTION_LINES + 1): Line[] {
    return this.lines.slice(at + 1, at + 1 + count);
  }

  protected override readLine(line: Line): void {
    const keyed = readKey(line.text);
    if (line === this.#nameLine) {
      this.stats.flush();
      const { raw: value } = bareName(line.text);
      this.draft.details.set("name", { line: line.number, value });
      this.remarks.add("notices", line.number, say.tookAsName(value));
    } else if (this.#readTable(line)) return;
    else if (keyed) this.#readLabelled(line, keyed.key, keyed.value);
    else if (this.#isAwaited(line)) this.#readStats(line);
    else if (!this.#readSkill(line, line.text, false)) this.#readByPlace(line);
  }

  #isAwaited(line: Line): boolean {
    const { isOpen, awaitsRange, pending } = this.stats;
    const isRange = awaitsRange && pending.amounts.length < pending.labels.length && isNumbers(line, true);
    return isRange || (isOpen && isStatLine(line) && !isProse(line));
  }

  protected override add(entry: Entry): void {
    super.add(entry);
    this.#entryEnd = this.index;
  }

  protected override readSource(line: Line, kind: SourceKind, value: Phrase): void {
    super.readSource(line, kind, withNameMarked(value, kind));
  }

  #readTable(line: Line): boolean {
    const header = readHeaderRow(line);
    if (header) {
      this.stats.flush();
      [this.#table, this.open] = [header, undefined];
      return true;
    }
    const table = this.#table;
    if (!table) return false;
    // A Markdown table has a rule under its header.
    if (/^[-|:+= ]+$/.test(line.text.folded)) return true;
    const cells = rowOf(line, table);
    if (table.ofStats) return this.#readStatRow(line, table, cells);
    const name = cells?.[table.columns.indexOf("name")];
    const isLabelled = readKey(line.text) && /^\S+ ?:|^[【[<《]/.test(line.text.folded);
    const isStats = isStatLine(line) && statTokens(line).every((token) => token.type === "amount" || isFigure(token));
    if (
      cells &&
      name?.folded &&
      !isLabelled &&
      !isStats &&
      !isStatLine({ ...line, text: name }) &&
      !isFurniture(line.text)
    ) {
      const entry = readRow(this.draft, line.number, table, cells, this.section);
      if (entry) this.add(entry);
      if (!this.section) this.#place = "skills";
      return true;
    }
    if (readKey(line.text) || (isStatLine(line) && !hasModifier(line))) this.#table = undefined;
    return false;
  }

  #readStatRow(line: Line, table: Table, cells: readonly Phrase[] | undefined): boolean {
    if (!cells || readKey(line.text) || readSkillLine(line.text, line.number, false)) {
      this.#table = undefined;
      return false;
    }
    for (const cell of statRowLines(line, table, cells)) {
      const keyed = readKey(cell.text);
      if (keyed) this.#readLabelled(cell, keyed.key, keyed.value);
      else if (ACCOUNTING_MINUS.test(cell.text.folded))
        this.remarks.add("problems", line.number, say.oddMinus(cell.text.raw));
      else this.#readStats(cell);
      this.stats.flush();
    }
    return true;
  }

  #readLabelled(line: Line, key: SheetKey, value: Phrase): void {
    const goesOn = key === "effects" || key === "byHand";
    if (!goesOn) this.#place = key === "skill" ? "skills" : key === "profile" ? "profile" : "stats";
    if (key === "name") this.#readName(line, value);
    else if (key === "skill" && value.folded !== "" && !isNothing(value)) {
      if (!this.#readSkill(line, value, true))
        this.#addSkill(line, { name: nameIn(value), entry: undefined, rest: value.slice(0, 0) });
    } else if (key === "effects" && this.open && this.open === this.#byHand) this.#join(line, this.open, value);
    else {
      this.readKeyed(line, key, value);
      if (key === "effects") this.#entryEnd = this.index;
    }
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

  #readSkill(line: Line, text: Phrase, labelled: boolean): boolean {
    const whole = readSkillLine(text, line.number, false);
    if (!whole && (labelled || isPlainText(line)) && this.#readNamedAbove(line, text, labelled)) return true;
    const hasCost =
      this.#place === "skills" &&
      /^[^:]+(?::.*)?[: ](?:消費 ?)?ap ?\d/.test(text.folded) &&
      !opensWithEffect(text) &&
      !isStatLine(line);
    const skill = labelled || hasCost ? readSkillLine(text, line.number, true) : whole;
    // Prose may happen to hold a word that is shaped like a kind.
    if (!skill || (!labelled && /。/.test(skill.name))) return false;
    if (skill.name === "" && !labelled) {
      this.#passOver(line);
      [this.open, this.section, this.#place] = [undefined, undefined, "skills"];
    } else this.#addSkill(line, skill);
    return true;
  }

  #readNamedAbove(line: Line, text: Phrase, labelled: boolean): boolean {
    const above = this.lines[this.index - 1];
    const heading = above && readKey(above.text);
    const isFirst = this.#describesSkills || (heading?.key === "skill" && heading.value.folded === "");
    const named = skillNamedBy(text, this.#below(), labelled ? "labelled" : isFirst ? "first" : "last");
    if (!named) return false;
    for (const { number, text } of named.description) this.remarks.add("notices", number, say.unusedText(text.raw));
    this.#describesSkills ||= named.description.length > 0;
    this.index += named.description.length + 1;
    this.#addSkill(line, named.skill);
    return true;
  }

  #addSkill({ number: line }: Line, { name, entry, rest }: SkillLine): void {
    this.stats.flush();
    this.#byHand = entry ? undefined : skillByHand(this.draft, line, name, rest.raw);
    const added = entry ? { ...entry, line, name } : this.#byHand;
    [this.open, this.section, this.#place] = [undefined, undefined, "skills"];
    if (added) this.add(added);
  }

  #readByPlace(line: Line): void {
    const { text } = line;
    const stray = strayNumber(line, this.lines[this.index + 1], this.stats);
    if (stray === "doubtful") this.remarks.add("problems", line.number, say.dieOrStat(text.raw));
    if (this.section && isNothing(text)) this.readSource(line, this.section, text);
    else if (!/[\p{L}\p{N}]/u.test(text.folded)) this.stats.read(line);
    else if (stray) this.#passOver(line);
    else if (isFooter(text) || isOtherHeading(text)) {
      this.#passOver(line);
      [this.open, this.section, this.#place] = [undefined, undefined, "elsewhere"];
    } else if (this.open || this.section || this.#place === "skills") this.#readInList(line);
    else if (isProse(line) || isIdleLabel(line, this.#below(this.index, LONGEST_COLUMN)) || this.#isOtherBonus(line)) {
      if (this.stats.isOpen && !isProse(line) && !isSentence(text)) this.#readStats(line);
      else this.#passOver(line);
    } else this.#readStats(line);
  }

  /** A class or a gift may list its bonuses, which are in the totals already. */
  #isOtherBonus(line: Line): boolean {
    const numbered = numberedStats(line);
    if (numbered.length === 0 || !numbered.every(({ sign }) => sign)) return false;
    if (this.#place !== "profile") return this.#place === "elsewhere";
    return line.text.folded.includes("、") || numbered.some(({ figure }) => this.draft.figures.has(figure));
  }

  get #lacks(): Lacks {
    const { open } = this;
    if (!open) return { cost: false, effects: false };
    const isByHand = open === this.#byHand;
    const hasCost = open.effects
      .slice(0, MAX_EFFECTS)
      .some(({ type, raw }) => type === "cost" || (isByHand && COST.test(raw.normalize("NFKC"))));
    return { cost: (isByHand || typeof open.head !== "string") && !hasCost, effects: lacksEffects(open) };
  }

  /** Whether the entry's last line, just above, breaks off at a comma or a condition. */
  get #isLeftOpen(): boolean {
    const above = this.open && this.#entryEnd === this.index - 1 ? this.lines[this.#entryEnd]?.text : undefined;
    const last = this.open?.effects.at(-1);
    return above !== undefined && (/[、,]$/.test(above.folded) || (last?.type === "unknown" && endsInCondition(above)));
  }

  #readInList(line: Line): void {
    const { open, section } = this;
    const { text } = line;
    if (open && this.#joinCells(line, open)) return;
    const [next] = this.#below();
    const isHeader = next && isNumbers(next, true) && statTokens(line).filter(isFigure).length > 1;
    const role = isHeader && numberedStats(line).length === 0 ? "stats" : roleInList(line, this.#lacks, this.draft);
    const isText = role === "words" || role === "prose";
    const isCondition = isText && endsInCondition(text) && (!section || this.#lacks.effects);
    const isOneBonus =
      section && this.#lacks.effects && this.draft.figures.has("hp") && numberedStats(line).length === 1;
    if (open && role === "doubtful" && isOneBonus) this.#join(line, open, text);
    else if (role === "stats" || role === "doubtful") {
      if (open && role === "doubtful") this.remarks.add("notices", line.number, say.notJoinedTo(text.raw, open.name));
      this.#readStats(line);
    } else if (open && (isCondition || (this.#isLeftOpen && !isFurniture(text)))) this.#join(line, open, text);
    else if (section && beginsSource(line, role, open, () => this.#effectsBelow() !== undefined))
      this.readSource(line, section, text);
    else if (isText) this.#readWords(line, role);
    else this.#readEffects(line, role);
  }

  /** A page may put an effect's label and its number on two lines: `命中`, then `+5`. */
  #joinCells(line: Line, open: Entry): boolean {
    const [label, ...others] = statTokens(line);
    const [next] = this.#below();
    if (!label || !isFigure(label) || others.length > 0 || !next || statTokens(next).length !== 1) return false;
    const whole = { ...line, text: Phrase.of(line.text.raw + next.text.raw) };
    const isEffect = hasModifier(whole) || (label.figure === "ap" && this.#lacks.cost && this.draft.figures.has("hp"));
    if (!isEffect || !isNumbers(next)) return false;
    this.index++;
    this.#join(whole, open, whole.text);
    return true;
  }

  /** The next line that is no description, if it holds effects. */
  #effectsBelow(): Line | undefined {
    const lacks = { cost: this.draft.figures.has("ap"), effects: false };
    const roleOf = (line: Line) => roleInList(line, lacks, this.draft);
    const next = this.#below().find((line) => readKey(line.text) || roleOf(line) !== "prose");
    const isOwn =
      next && !readKey(next.text) && !readSkillLine(next.text, next.number, false) && !namedEffects(next.text);
    return isOwn && roleOf(next) === "effects" ? next : undefined;
  }

  /** Among skills, a name with effects and no kind is a skill to apply by hand. */
  #readWords(line: Line, role: Role): void {
    const below = this.#place === "skills" && role === "words" ? this.#effectsBelow() : undefined;
    const lacks = this.#lacks;
    if (below && (!lacks.effects || (!lacks.cost && COST.test(below.text.folded)))) {
      this.#addSkill(line, { name: nameIn(line.text), entry: undefined, rest: line.text.slice(0, 0) });
    } else this.#passOver(line);
  }

  #readEffects(line: Line, role: Role): void {
    const { open } = this;
    const named = this.#place === "skills" ? namedEffects(line.text) : undefined;
    if (named && (!this.#lacks.effects || line.text.folded.includes(":")))
      this.#addSkill(line, { ...named, entry: undefined });
    else if (open) this.#join(line, open, line.text, role === "described");
    else this.#passOver(line);
  }

  #join(line: Line, entry: Entry, text: Phrase, isDescribed = false): void {
    const isQuoted = isDescribed || entry === this.#byHand;
    if (isQuoted && !fitsQuoted(text.raw)) {
      this.#passOver(line);
      return;
    }
    const last = entry.effects.at(-1);
    const isGoverned = this.#isLeftOpen || (last === this.#conditional && !opensWithCondition(text));
    const goesOn = last?.type === "unknown" && last.raw.length <= MAX_EFFECT_LENGTH && isGoverned;
    if (isQuoted) entry.effects.push(quoted(text.raw));
    // A condition above governs this line too.
    else if (goesOn)
      entry.effects.splice(-1, 1, ...effectsIn(Phrase.of(`${last.raw.replace(/[、,，]$/, "")}、${text.raw}`)));
    else entry.effects.push(...effectsIn(text.folded.endsWith(".") ? text.slice(0, text.folded.length - 1) : text));
    if (endsInCondition(text) || (goesOn && last === this.#conditional)) this.#conditional = entry.effects.at(-1);
    this.#entryEnd = this.index;
    this.remarks.add("notices", line.number, say.joinedTo(text.raw, entry.name));
  }

  #readStats(line: Line): void {
    [this.open, this.section, this.#place] = [undefined, undefined, "stats"];
    const text = withoutBonuses(line.text);
    if (text !== line.text) this.remarks.add("notices", line.number, say.tookTotal(line.text.raw));
    this.stats.read({ ...line, text });
  }

  /** The entry above stays open, since this may be its description. */
  #passOver(line: Line): void {
    this.stats.flush();
    const tokens = statTokens(line);
    const isUnused = tokens.length > 0 && tokens.every((token) => token.type === "label" && token.figure === "unused");
    if (isUnused) this.remarks.add("notices", line.number, say.unusedText(line.text.raw));
    else this.stats.leaveUnread(tokens, line.text.raw, line.number);
  }
}
