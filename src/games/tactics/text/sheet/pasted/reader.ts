import { Phrase } from "../../../../../rules/phrase.ts";
import { itemAt } from "../../../../../rules/result.ts";
import type { Line } from "../../../../../text/script/lines.ts";
import type { SourceKind } from "../../../engine/sheet/sheet.ts";
import type { Draft } from "../draft.ts";
import { type Entry, isNothing, nameIn } from "../entries.ts";
import { hasCleanLabel, readKey, type SheetKey } from "../keys.ts";
import { LineReader } from "../line-reader.ts";
import * as say from "../remarks.ts";
import { hasModifier, isFigure, isStatLine, numberedStats, statTokens, withoutBonuses } from "../stat-tokens.ts";
import { COST_LABEL, hasCost, isOnlyCost, mentionsCost, opensWithCost, withPlainCost } from "./costs.ts";
import {
  effectOverTwoLines,
  effectsAmong,
  endsInCondition,
  type Lacks,
  namedEffects,
  opensWithEffect,
  type Role,
  roleInList,
} from "./effect-lines.ts";
import { bareName, isTitle, mayBeName } from "./names.ts";
import { isIdleLabel, isNumbers, isProse, strayNumber } from "./noise.ts";
import { OpenEntry } from "./open-entry.ts";
import { isFooter, isFurniture, isOtherHeading, isSentence } from "./prose.ts";
import { doubtfulNames, skillsApart } from "./run-ons.ts";
import { CLEAN_NAME, unlabelledName } from "./sheet-name.ts";
import { isPlainText, linesBelow, skillNamedBy } from "./skill-names.ts";
import { isSelfBuff, readSkillLine, type SkillLine, skillByHand } from "./skills.ts";
import { beginsSource, sourcesIn } from "./sources.ts";
import { isEntryRow, isTableRule, readHeaderRow, readRow, rowOf, statRowLines, type Table } from "./tables.ts";
import { withoutWorking } from "./totals.ts";

const NAME_AND_COST = new RegExp(String.raw`^[^:]+(?::.*)?[:/( ]${COST_LABEL} ?\d`);
const ACCOUNTING_MINUS = /:(?:\([\d,]+\)|[\d,]+-)$/;
const LONGEST_COLUMN = 30;

function isSkillsHeading(line: Line | undefined): boolean {
  const keyed = line && readKey(line.text);
  return keyed?.key === "skill" && keyed.value.folded === "";
}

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
  #hasSkillsHeading: boolean | undefined;
  #latest: OpenEntry | undefined;

  constructor(lines: readonly Line[]) {
    super(withoutWorking(lines).flatMap(skillsApart));
    const whole = new Set(this.lines);
    for (const line of lines.filter((each) => !whole.has(each))) {
      for (const text of doubtfulNames(line)) this.remarks.add("notices", line.number, say.effectOrName(text));
    }
  }

  /** Takes the name from the lines above the sheet, if no line is labelled as one. */
  readNamed(): Draft {
    this.#nameLine = unlabelledName(this.lines);
    return this.read();
  }

  get #above(): OpenEntry | undefined {
    return this.open && this.#latest;
  }

  get #lacks(): Lacks {
    return this.#above?.lacks ?? { cost: false, effects: false };
  }

  #below(count?: number): Line[] {
    return linesBelow(this.lines, this.index, count);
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

  protected override add(entry: Entry, isByHand = false): void {
    super.add(entry);
    this.#latest = new OpenEntry(entry, isByHand, this.index, itemAt(this.lines, this.index).text);
  }

  protected override readSource(line: Line, kind: SourceKind, value: Phrase): void {
    for (const source of sourcesIn(value, kind, hasCleanLabel(line.text))) super.readSource(line, kind, source);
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
    if (isTableRule(line)) return true;
    const cells = rowOf(line, table);
    if (table.ofStats) return this.#readStatRow(line, table, cells);
    if (cells && isEntryRow(line, table, cells)) {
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
    if (key === "skill") this.section = undefined;
    if (key === "name") this.#readName(line, value);
    else if (key === "skill" && value.folded !== "" && !isNothing(value)) {
      if (!this.#readSkill(line, value, true))
        this.#addSkill(line, { name: nameIn(value), entry: undefined, rest: value.slice(0, 0) });
    } else if (key === "effects" && this.#above?.isByHand) this.#join(line, value);
    else {
      this.readKeyed(line, key, value);
      if (key === "effects") this.#above?.endsAt(this.index, line.text);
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
    // Under a skill that awaits its cost, `自付 AP30` is that skill's, and no kind.
    if (!labelled && this.#lacks.cost && opensWithEffect(text) && isSelfBuff(text)) return false;
    const whole = readSkillLine(text, line.number, false);
    if (!whole && (labelled || isPlainText(line)) && this.#readNamedAbove(line, text, labelled)) return true;
    const isCosted =
      this.#place === "skills" &&
      NAME_AND_COST.test(text.folded) &&
      !opensWithCost(text) &&
      !opensWithEffect(text) &&
      !isStatLine(line);
    const skill = labelled || isCosted ? readSkillLine(text, line.number, true) : whole;
    // Prose may happen to hold a word that is shaped like a kind.
    if (!skill || (!labelled && /。/.test(skill.name))) return false;
    if (skill.name === "" && !labelled) {
      this.#passOver(line);
      [this.open, this.section, this.#place] = [undefined, undefined, "skills"];
    } else this.#addSkill(line, skill);
    return true;
  }

  #readNamedAbove(line: Line, text: Phrase, labelled: boolean): boolean {
    const isFirst = this.#describesSkills || isSkillsHeading(this.lines[this.index - 1]);
    const named = skillNamedBy(text, this.#below(), labelled ? "labelled" : isFirst ? "first" : "last");
    if (!named) return false;
    this.index += named.description.length + 1;
    this.#addSkill(line, named.skill);
    for (const between of named.description) {
      if (this.#lacks.cost && isOnlyCost(between.text)) this.#join(between, withPlainCost(between.text));
      else {
        this.remarks.add("notices", between.number, say.unusedText(between.text.raw));
        this.#describesSkills = true;
      }
    }
    return true;
  }

  /** A page gives a weapon a kind too. Only where the skills have a heading of their own can the two be told apart. */
  #isWeapon(entry: Entry): boolean {
    const next = this.lines[this.index + 1];
    if (this.section !== "equipment" || hasCost(entry) || (next && /^ap|^消費|^コスト/.test(next.text.folded)))
      return false;
    this.#hasSkillsHeading ??= this.lines.some(isSkillsHeading);
    return this.#hasSkillsHeading;
  }

  #addSkill({ number: line }: Line, { name, entry, rest }: SkillLine): void {
    this.stats.flush();
    if (entry && this.#isWeapon(entry)) {
      this.add({ ...entry, line, name, head: "equipment" });
      this.remarks.add("notices", line, say.tookAsWeapon(name));
      return;
    }
    const added = entry ? { ...entry, line, name } : skillByHand(this.draft, line, name, rest.raw);
    [this.open, this.section, this.#place] = [undefined, undefined, "skills"];
    if (added) this.add(added, !entry);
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
    else if (isProse(line) || isIdleLabel(line, this.#below(LONGEST_COLUMN)) || this.#isOtherBonus(line)) {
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

  #readInList(line: Line): void {
    const { open, section } = this;
    const { text } = line;
    if (open && this.#joinOddly(line)) return;
    const [next] = this.#below();
    const isHeader = next && isNumbers(next, true) && statTokens(line).filter(isFigure).length > 1;
    const role = isHeader && numberedStats(line).length === 0 ? "stats" : roleInList(line, this.#lacks, this.draft);
    const isText = role === "words" || role === "prose";
    const isCondition = isText && endsInCondition(text) && (!section || this.#lacks.effects);
    const isOneBonus =
      section && this.#lacks.effects && this.draft.figures.has("hp") && numberedStats(line).length === 1;
    if (open && role === "doubtful" && isOneBonus) this.#join(line);
    else if (role === "stats" || role === "doubtful") {
      if (open && role === "doubtful") this.remarks.add("notices", line.number, say.notJoinedTo(text.raw, open.name));
      this.#readStats(line);
    } else if (open && (isCondition || (this.#above?.runsInto(this.index) && !isFurniture(text)))) this.#join(line);
    else if (section && beginsSource(line, role, open, () => effectsAmong(this.#below(), this.draft) !== undefined))
      this.readSource(line, section, text);
    else if (isText) this.#readWords(line, role);
    else this.#readEffects(line, role);
  }

  /** A cost in a player's own words, or an effect whose number is on the line below. */
  #joinOddly(line: Line): boolean {
    const lacksCost = this.#lacks.cost;
    const whole = effectOverTwoLines(line, this.lines[this.index + 1], lacksCost && this.draft.figures.has("hp"));
    if (whole) this.index++;
    const costed = lacksCost && opensWithCost(line.text);
    if (whole || costed) this.#join(line, whole?.text ?? withPlainCost(line.text));
    return whole !== undefined || costed;
  }

  /** Among skills, a name with effects and no kind is a skill to apply by hand. */
  #readWords(line: Line, role: Role): void {
    const below = this.#place === "skills" && role === "words" ? effectsAmong(this.#below(), this.draft) : undefined;
    const lacks = this.#lacks;
    if (below && (!lacks.effects || (!lacks.cost && mentionsCost(below.text.folded)))) {
      this.#addSkill(line, { name: nameIn(line.text), entry: undefined, rest: line.text.slice(0, 0) });
    } else this.#passOver(line);
  }

  #readEffects(line: Line, role: Role): void {
    const named = this.#place === "skills" ? namedEffects(line.text) : undefined;
    const isCondition = named && this.open && endsInCondition(Phrase.of(named.name));
    if (named && !isCondition && (!this.#lacks.effects || line.text.folded.includes(":")))
      this.#addSkill(line, { ...named, entry: undefined });
    else this.#join(line, line.text, role === "described");
  }

  #join(line: Line, text = line.text, isDescribed = false): void {
    const above = this.#above;
    if (!above?.join(this.index, text, isDescribed)) this.#passOver(line);
    else this.remarks.add("notices", line.number, say.joinedTo(text.raw, above.entry.name));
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
