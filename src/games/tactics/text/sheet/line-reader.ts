import type { Phrase } from "../../../../rules/phrase.ts";
import type { Line } from "../../../../text/script/lines.ts";
import type { SourceKind } from "../../engine/sheet/sheet.ts";
import { effectAt } from "../../engine/words/read-effects.ts";
import { type Detail, Draft } from "./draft.ts";
import { type Entry, effectsIn, isNothing, lacksEffects, readSkillEntry, readSourceEntry } from "./entries.ts";
import { isSourceKind, readKey, type SheetKey } from "./keys.ts";
import * as say from "./remarks.ts";
import { isStatLine, numberedStats } from "./stat-tokens.ts";
import { StatReader } from "./stats.ts";

/**
 * Sorts one sheet's lines into details, stats, skills and sources, as a script's header has them. A stored script
 * must keep its meaning, and a mistyped line must stay an error, so new layouts and noise belong to `PastedReader`.
 */
export class LineReader {
  protected readonly draft = new Draft();
  protected readonly remarks = this.draft.remarks;
  protected readonly stats = new StatReader(this.draft);
  protected readonly lines: readonly Line[];
  protected index = 0;
  /** The heading that unlabelled lines fall under. */
  protected section: SourceKind | undefined;
  /** The entry above, which this line may go on from. */
  protected open: Entry | undefined;

  constructor(lines: readonly Line[]) {
    this.lines = lines;
  }

  read(): Draft {
    for (let line = this.lines[0]; line; line = this.lines[++this.index]) this.readLine(line);
    this.stats.flush();
    this.stats.checkDashes();
    return this.draft;
  }

  protected readLine(line: Line): void {
    const keyed = readKey(line.text);
    if (keyed) this.readKeyed(line, keyed.key, keyed.value);
    else this.#readUnlabelled(line);
  }

  protected readKeyed(line: Line, key: SheetKey, value: Phrase): void {
    this.stats.flush();
    if (key === "effects" || key === "byHand") {
      if (!this.open) this.remarks.add("unread", line.number, say.unreadText(line.text.raw));
      else if (key === "effects") this.open.effects.push(...effectsIn(value));
      else this.open.effects.push({ type: "unknown", raw: value.raw });
      return;
    }
    [this.open, this.section] = [undefined, undefined];
    if (key === "profile") this.remarks.add("notices", line.number, say.unusedText(line.text.raw));
    else if (isSourceKind(key)) this.readSource(line, key, value);
    else if (key !== "skill") this.#readDetail(line, key, value);
    else if (value.folded !== "" && !isNothing(value) && !this.#readSkill(line, value, true)) {
      this.remarks.add("problems", line.number, say.noKind(value.raw));
    }
  }

  #readDetail(line: Line, key: Detail, written: Phrase): void {
    const below = this.lines[this.index + 1];
    const isBelow = written.folded === "" && below !== undefined && !readKey(below.text) && !isStatLine(below);
    if (isBelow) this.index++;
    const value = (isBelow ? below.text : written).raw;
    const earlier = this.draft.details.get(key);
    if (value === "") this.remarks.add("problems", line.number, say.noValue(line.text.raw));
    else if (!earlier || earlier.value === value) this.draft.details.set(key, { line: line.number, value });
    else this.remarks.add("problems", line.number, say.givenTwice(line.text.raw, earlier.line));
  }

  protected readSource({ number }: Line, kind: SourceKind, value: Phrase): void {
    if (value.folded === "") this.section = kind;
    else if (isNothing(value)) this.draft.unequipped ||= kind === "equipment";
    else this.add(readSourceEntry(value, number, kind));
  }

  /** The name may have a line of its own, above the kind. */
  #readSkill({ number }: Line, text: Phrase, labelled: boolean): boolean {
    const whole = readSkillEntry(text, number, labelled);
    const below = whole?.name ? undefined : this.lines[this.index + 1];
    const rest = below && !readKey(below.text) ? readSkillEntry(below.text, number, false) : undefined;
    if (rest?.name === "" && !whole) {
      this.index++;
      this.add({
        ...rest,
        name: text.raw.replace(/^[・■◆●]|[:：]$/g, "").replace(/^[【「『《](.*)[】」』》]$/, "$1"),
      });
    } else if (whole) this.add(whole);
    else return false;
    return true;
  }

  protected add(entry: Entry): void {
    this.stats.flush();
    this.draft.entries.push(entry);
    this.open = entry;
  }

  #readUnlabelled(line: Line): void {
    const isStats = isStatLine(line) || this.stats.isOpen;
    if (!isStats && this.#readSkill(line, line.text, false)) this.section = undefined;
    else if (this.open && this.#goesOn(line, this.open)) {
      this.open.effects.push(...effectsIn(line.text));
      this.remarks.add("notices", line.number, say.joinedTo(line.text.raw, this.open.name));
    } else if (this.section && (!isStats || isNothing(line.text))) this.readSource(line, this.section, line.text);
    else {
      const mayBeBonus = this.open && isStats && line.text.folded.includes("+");
      if (mayBeBonus && this.remarks.notices.at(-1)?.line !== line.number) {
        this.remarks.add("notices", line.number, say.notJoinedTo(line.text.raw, this.open?.name));
      }
      [this.open, this.section] = [undefined, undefined];
      this.stats.read(line);
    }
  }

  /** Whether a line holds more of the effects of the entry above it. */
  #goesOn(line: Line, entry: Entry): boolean {
    const isSkill = typeof entry.head !== "string";
    const effects = effectsIn(line.text);
    const hasCost = !isSkill || entry.effects.some(({ type }) => type === "cost");
    const isStat = effects.some((effect) => (effect.type === "cost" ? hasCost : "signed" in effect && !effect.signed));
    if (isStat || effects.length === 0) return false;
    const isBare = lacksEffects(entry);
    if (!effects.every(({ type }) => type === "cost" || type === "modifier")) {
      // An unknown word does not turn the modifiers beside it into stats.
      if (isStatLine(line) && !effects.some(({ type }) => type !== "unknown" && type !== "modifier")) {
        const signs = numberedStats(line).map(({ sign }) => sign);
        return signs.length > 0 && signs.every(Boolean);
      }
      const leftOpen = /[、,]$/.test(this.lines[this.index - 1]?.text.folded ?? "");
      const isNext = this.section !== undefined && (!isBare || line.text.folded.includes(":"));
      return leftOpen || (!isNext && effectAt(line.text, 0) !== undefined);
    }
    // 回避-5 could be the sheet's own stat, unless the sheet has already given it.
    const stats = effects.flatMap((effect) => (effect.type === "modifier" ? effect.stats : (["ap"] as const)));
    if (stats.some((stat) => this.draft.figures.has(stat))) return true;
    if (isBare && (isSkill || entry.head === "equipment" || entry.head === "passive")) return true;
    this.remarks.add("notices", line.number, say.notJoinedTo(line.text.raw, entry.name));
    return false;
  }
}
