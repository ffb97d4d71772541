import type { EffectiveEntry } from "../../../../match/history.ts";
import { bilingual, type Language } from "../../../../text/language.ts";
import { spell } from "../../../../text/script/cursor.ts";
import type { Tactics } from "../../engine/game.ts";
import { type CommandType, OBJECTIVE, type Unit } from "../../engine/model/commands.ts";
import type { EventOf, TacticsEvent } from "../../engine/model/events.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { AMOUNT_NAMES } from "../../engine/words/names.ts";
import { EFFECT_NAMES } from "../../text/field-names.ts";
import { skillName, unitName } from "../../text/working.ts";
import type { Flash } from "../board/Pieces.tsx";
import { grouped } from "../grouped.ts";
import { NAMES } from "../names.ts";

const WORDS = bilingual(
  {
    used: (name: string, skill: string) => `${name}の${skill}`,
    versus: (attack: number, evasion: number) => `命中${attack} 対 回避${evasion}`,
    miss: "回避成功",
    fumble: "ファンブル",
    critical: "クリティカル",
    reflection: "反射",
    endured: "EXFで耐えた",
    fell: "戦闘不能",
    destroyed: "破壊",
    buffed: "付与",
    sureHit: "必中",
  },
  {
    used: (name, skill) => `${name}: ${skill}`,
    versus: (attack, evasion) => `${attack} against ${evasion}`,
    miss: "Miss",
    fumble: "Fumble",
    critical: "Critical",
    reflection: "Reflected",
    endured: "Endured by EXF",
    fell: "Down",
    destroyed: "Destroyed",
    buffed: "Buffed",
    sureHit: "Sure hit",
  },
);

type Entries = readonly EffectiveEntry<Tactics>[];
type Declaration = EventOf<"attack-declared" | "skill-declared">;

const isDeclaration = (event: TacticsEvent): event is Declaration =>
  event.type === "attack-declared" || event.type === "skill-declared";

/** The entries from the latest attack or skill on. Once a whole turn has passed without one, only this turn's. */
export function latestEntries(entries: Entries): Entries {
  const turns = entries.flatMap(({ events }, at) => (events.some(({ type }) => type === "turn-began") ? [at] : []));
  const declared = entries.findLastIndex(({ events }) => events.some(isDeclaration));
  return entries.slice(declared > (turns.at(-2) ?? -1) ? declared : (turns.at(-1) ?? 0));
}

export const declarationIn = (entries: Entries): Declaration | undefined => entries[0]?.events.findLast(isDeclaration);

/** A few words on what an event did to a unit. The log has the full line. */
interface Remark {
  readonly unit: Unit;
  readonly text: string;
  readonly tone?: Flash["tone"] | "working";
  /** The HP gained or lost. */
  readonly hp?: number;
}

const withSign = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

function damageCause({ cause }: EventOf<"damaged">, language: Language): string | undefined {
  switch (cause.type) {
    case "attack":
      return undefined;
    case "status":
      return NAMES[language].status(cause.status);
    case "field":
      return spell(EFFECT_NAMES[cause.effect], language);
    case "recoil":
      return spell(AMOUNT_NAMES.recoil, language);
    case "reflection":
      return WORDS[language].reflection;
  }
}

function remarksOn(event: TacticsEvent, language: Language): Remark[] {
  const words = WORDS[language];
  const on = (unit: Unit, ...parts: [text: string | false | undefined, tone?: Remark["tone"], hp?: number][]) =>
    parts.flatMap(([text, tone, hp]) => (text ? [{ unit, text, tone, hp }] : []));
  switch (event.type) {
    case "evasion-rolled": {
      const { sum, verdict } = event;
      const lucky = verdict.endsWith("critical") ? words.critical : verdict === "defender-fumble" && words.fumble;
      return on(
        event.defender,
        [sum ? words.versus(event.attackTotal, sum.total) : undefined, "working"],
        [lucky],
        [verdict === "sure-hit" && words.sureHit],
        [!event.hit && (verdict === "attacker-fumble" ? words.fumble : words.miss), "miss"],
      );
    }
    case "grade-rolled":
      return on(event.defender, [NAMES[language].grade(event.grade)]);
    case "damaged":
      return on(
        event.unit,
        [damageCause(event, language)],
        [event.amount > 0 && withSign(-event.amount), "harm", -event.amount],
      );
    case "restored": {
      const { fighter, stat, amount, cause } = event;
      if (stat === "hp") return on(fighter, [amount > 0 && withSign(amount), "help", amount]);
      return on(fighter, [amount > 0 && cause.type !== "trait" && `AP${withSign(amount)}`, "help"]);
    }
    case "ap-struck":
      return on(event.fighter, [event.amount > 0 && `AP${withSign(-event.amount)}`, "harm"]);
    case "status-inflicted":
      return on(event.fighter, [`【${NAMES[language].status(event.status)}】`]);
    case "exf-checked":
      return on(event.fighter, [event.check.success && words.endured]);
    case "fell":
      return on(event.fighter, [words.fell]);
    case "objective-destroyed":
      return on(OBJECTIVE, [words.destroyed]);
    case "buffed":
      return on(event.fighter, [words.buffed, "help"]);
    case "activation-rolled":
      return on(event.fighter, [!event.success && words.fumble, "miss"]);
    default:
      return [];
  }
}

const remarksIn = (entries: Entries, language: Language): Remark[] =>
  entries.flatMap(({ events }) => events.flatMap((event) => remarksOn(event, language)));

/** The latest attack or skill, and what has come to each unit since. */
export function summarize(state: TacticsState, entries: Entries, language: Language) {
  const declared = declarationIn(entries);
  const title =
    declared &&
    WORDS[language].used(
      unitName(state, declared.fighter, language),
      skillName(state, declared.fighter, declared.skill, language),
    );
  return { title, units: grouped(remarksIn(entries, language), ({ unit }) => unit) };
}

function flashOf(unit: Unit, remarks: readonly Remark[]): Flash[] {
  const change = remarks.reduce((sum, { hp = 0 }) => sum + hp, 0);
  if (change !== 0) return [{ unit, text: withSign(change), tone: change < 0 ? "harm" : "help" }];
  return remarks
    .flatMap(({ text, tone }) => (tone === "miss" || tone === "help" ? [{ unit, text, tone }] : []))
    .slice(0, 1);
}

const PASSING: readonly CommandType[] = ["begin", "end", "wait", "push", "resume"];

/** What has come of the last action that a player chose, to show over each unit. */
export function flashesOf(entries: Entries, language: Language): Flash[] {
  const from = entries.findLastIndex(({ move }) => move.type === "command" && !PASSING.includes(move.command.type));
  const remarks = remarksIn(entries.slice(Math.max(0, from)), language);
  return grouped(remarks, ({ unit }) => unit).flatMap(([unit, own]) => flashOf(unit, own));
}
