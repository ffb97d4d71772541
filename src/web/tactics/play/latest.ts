import type { StandingEntry } from "../../../match/history.ts";
import type { Unit } from "../../../tactics/commands.ts";
import type { EventOf, TacticsEvent } from "../../../tactics/events.ts";
import type { Tactics } from "../../../tactics/game.ts";
import type { TacticsState } from "../../../tactics/state.ts";
import { bilingual, type Language } from "../../../text/language.ts";
import { spell } from "../../../text/script/cursor.ts";
import { EFFECT_NAMES } from "../../../text/tactics/field-names.ts";
import { AMOUNT_NAMES } from "../../../text/tactics/vocabulary.ts";
import { skillName, unitName } from "../../../text/tactics/working.ts";
import type { Flash } from "../board/Pieces.tsx";
import { grouped } from "../grouped.ts";
import { NAMES } from "../names.ts";

const WORDS = bilingual(
  {
    used: (name: string, skill: string) => `${name}の${skill}`,
    versus: (attack: number, evasion: number) => `命中${attack} 対 回避${evasion}`,
    miss: "回避",
    fumble: "ファンブル",
    critical: "クリティカル",
    reflection: "反射",
    endured: "EXFで耐えた",
    fell: "戦闘不能",
    destroyed: "破壊",
    buffed: "付与",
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
  },
);

type Entries = readonly StandingEntry<Tactics>[];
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
export interface Remark {
  readonly unit: Unit;
  readonly text: string;
  readonly tone?: Flash["tone"] | "working";
}

function damageCause({ cause }: EventOf<"damaged">, language: Language): string | undefined {
  switch (cause.type) {
    case "attack":
      return NAMES[language].grade(cause.blow.grade);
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
  const on = (unit: Unit, ...parts: [text: string | false | undefined, tone?: Remark["tone"]][]) =>
    parts.flatMap(([text, tone]) => (text ? [{ unit, text, tone }] : []));
  switch (event.type) {
    case "evasion-rolled": {
      const { sum, verdict } = event;
      const lucky = verdict.endsWith("critical") ? words.critical : verdict === "defender-fumble" && words.fumble;
      return on(
        event.defender,
        [sum ? words.versus(event.attackTotal, sum.total) : undefined, "working"],
        [lucky],
        [!event.hit && (verdict === "attacker-fumble" ? words.fumble : words.miss), "miss"],
      );
    }
    case "damaged":
      return on(event.unit, [damageCause(event, language)], [event.amount > 0 && `−${event.amount}`, "harm"]);
    case "restored": {
      const shown = event.amount > 0 && (event.stat === "hp" || event.cause.type === "skill");
      return on(event.fighter, [shown && `${event.stat === "ap" ? "AP" : ""}+${event.amount}`, "help"]);
    }
    case "status-inflicted":
      return on(event.fighter, [`【${NAMES[language].status(event.status)}】`]);
    case "exf-checked":
      return on(event.fighter, [event.check.success && words.endured]);
    case "fell":
      return on(event.fighter, [words.fell]);
    case "objective-destroyed":
      return on("objective", [words.destroyed]);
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

/** What came of the last action that a player chose, to show over each unit. */
export function flashesOf(entries: Entries, language: Language): Flash[] {
  const passing = ["begin", "end", "wait", "push", "resume"];
  const from = entries.findLastIndex(({ move }) => move.type === "command" && !passing.includes(move.command.type));
  const shown = remarksIn(entries.slice(Math.max(0, from)), language).flatMap(({ tone, ...remark }) =>
    tone && tone !== "working" ? [{ ...remark, tone }] : [],
  );
  return grouped(shown, ({ unit }) => unit).flatMap(([, own]) => {
    const [first] = own;
    return first
      ? [
          {
            ...first,
            text: own
              .slice(0, 3)
              .map(({ text }) => text)
              .join(" "),
          },
        ]
      : [];
  });
}
