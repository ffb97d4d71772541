import { Phrase } from "../../../../../rules/phrase.ts";
import { MAX_EFFECT_LENGTH, MAX_EFFECTS } from "../../../engine/sheet/skill.ts";
import type { Effect } from "../../../engine/words/read-effects.ts";
import { type Entry, effectsIn, lacksEffects } from "../entries.ts";
import { mentionsCost } from "./costs.ts";
import { endsInCondition, type Lacks, opensWithCondition } from "./effect-lines.ts";
import { fitsQuoted, quoted } from "./skills.ts";

/** A skill or an item that the lines below it may go on from. Lines are given by their place in the sheet. */
export class OpenEntry {
  readonly entry: Entry;
  /** A skill of an unknown kind, none of whose text may be applied. */
  readonly isByHand: boolean;
  #last: { readonly at: number; readonly text: Phrase };
  /** The effect begun by a condition that had a line to itself, as a heading does. */
  #conditional: Effect | undefined;

  constructor(entry: Entry, isByHand: boolean, at: number, text: Phrase) {
    this.entry = entry;
    this.isByHand = isByHand;
    this.#last = { at, text };
  }

  get lacks(): Lacks {
    const { entry, isByHand } = this;
    const hasCost = entry.effects
      .slice(0, MAX_EFFECTS)
      .some(({ type, raw }) => type === "cost" || (isByHand && mentionsCost(raw.normalize("NFKC"))));
    return { cost: (isByHand || typeof entry.head !== "string") && !hasCost, effects: lacksEffects(entry) };
  }

  /** Whether its last line is just above this one, and breaks off at a comma or a condition. */
  runsInto(at: number): boolean {
    const { at: above, text } = this.#last;
    if (above !== at - 1) return false;
    return /[、,]$/.test(text.folded) || (this.entry.effects.at(-1)?.type === "unknown" && endsInCondition(text));
  }

  endsAt(at: number, text: Phrase): void {
    this.#last = { at, text };
  }

  /** Takes a line's effects, unless they are text to keep whole and too long for that. */
  join(at: number, text: Phrase, isDescribed: boolean): boolean {
    const { effects } = this.entry;
    const isQuoted = isDescribed || this.isByHand;
    if (isQuoted && !fitsQuoted(text.raw)) return false;
    const last = effects.at(-1);
    const isGoverned = this.runsInto(at) || (last === this.#conditional && !opensWithCondition(text));
    const goesOn = last?.type === "unknown" && last.raw.length <= MAX_EFFECT_LENGTH && isGoverned;
    if (isQuoted) effects.push(quoted(text.raw));
    // A condition above governs this line too.
    else if (goesOn) effects.splice(-1, 1, ...effectsIn(Phrase.of(`${last.raw.replace(/[、,，]$/, "")}、${text.raw}`)));
    else effects.push(...effectsIn(text.folded.endsWith(".") ? text.slice(0, text.folded.length - 1) : text));
    if (endsInCondition(text) || (goesOn && last === this.#conditional)) this.#conditional = effects.at(-1);
    this.endsAt(at, text);
    return true;
  }
}
