import { plural } from "../../../text/language.ts";
import { describeResult } from "../../../text/result.ts";
import { type LogLine, nameOf } from "../../../text/rule-text.ts";
import type { DuelEvent } from "../engine/game.ts";
import { type Handicap, handicapOf } from "../engine/handicaps.ts";
import { type Ability, isDouble, type Pair, type Strike } from "../engine/roll.ts";
import { BOTH, type DuelOutcome, type DuelState, duelist, lockLeft, maxHp } from "../engine/state.ts";
import { modifiedDamage, modifiedDie } from "./handicaps.ts";
import { houseRules, openingPost } from "./house-rules.ts";
import type { ja } from "./ja.ts";
import { ADJUSTABLE } from "./keywords.ts";
import { damageTaken, hpAfterTurn, hpWorking } from "./tally.ts";

const HIT_DIE: Record<Ability, string> = { POW: "the smaller die", SPD: "the larger die", WIZ: "red" };
const CAUSE: Record<DuelOutcome["cause"], string> = {
  knockout: "",
  "turn-cap": " (turn cap)",
  concession: " (conceded)",
  agreement: " (agreed)",
};

const dice = ([red, blue]: Pair) => `[${red},${blue}]`;
const named = (code: string | null) => (code ? ` with "${code}"` : "");

function strikeWorking(pair: Pair, strike: Strike, threshold: number, handicap: Handicap): string {
  const modified = modifiedDamage(strike, handicap.damageModifier, "en");
  const critical = strike.critical ? ` → ${strike.baseDamage ?? strike.damage} as a critical` : "";
  if (isDouble(pair)) return `a double hits, power ${strike.powerValue}${critical}${modified}`;
  const hitDie = `hit: ${strike.hitColour} ${modifiedDie(strike, handicap.hitModifier)}`;
  const power = `power: ${strike.hitColour === "red" ? "blue" : "red"} ${strike.powerValue}`;
  return strike.hit ? `${hitDie} ≥ ${threshold}, ${power}${modified}` : `${hitDie} < ${threshold}`;
}

function describe(event: DuelEvent, state: DuelState): Omit<LogLine, "fighter" | "rule"> {
  const name = "fighter" in event ? nameOf(state, event.fighter) : "";
  switch (event.type) {
    case "initiative-rolled":
      return { kind: "result", text: `${name} rolls initiative ${dice(event.pair)} → ${event.value}` };
    case "initiative-tied":
      return { kind: "result", text: "A tie: both roll again" };
    case "initiative-won":
      return { kind: "result", text: `${name} moves first` };
    case "ability-chosen":
      return { kind: "result", text: `${name} chooses ${event.ability}` };
    case "turn-began":
      return { kind: "heading", text: `Turn ${event.turn} (${nameOf(state, event.first)} first)` };
    case "ability-changed":
      return {
        kind: "result",
        text: `${name} changes from ${event.from} to ${event.to}`,
        working: `locked through turn ${event.lockedThrough}`,
      };
    case "attacked": {
      const { strike, pair } = event;
      const result = strike.hit ? `${strike.critical ? "critical! " : ""}${strike.damage} damage` : "miss";
      return {
        kind: "result",
        text: `${name} attacks${named(event.code)}, ${event.ability} ${dice(pair)} → ${result}`,
        working: strikeWorking(pair, strike, state.settings.hitThreshold, handicapOf(state.settings, event.fighter)),
      };
    }
    case "healed": {
      const { critical, amount } = event.healing;
      const result = `${critical ? "critical! " : ""}${amount} HP`;
      return { kind: "result", text: `${name} heals${named(event.code)} ${dice(event.pair)} → ${result}` };
    }
    case "hp-settled":
      return { kind: "detail", text: `${name} HP ${event.before} → ${event.after}`, working: hpWorking(event, "cap") };
    case "survival-rolled":
      return {
        kind: "result",
        text: `${name} rolls to survive ${dice(event.pair)} → ${event.survived ? "stands at 1 HP!" : "fails"}`,
        working: event.survived ? "a double" : "no double",
      };
    case "survival-unavailable":
      return { kind: "result", text: `${name} has no survival roll` };
    case "adjusted": {
      const { fighter, field, value } = event.adjustment;
      const change = `${nameOf(state, fighter)}'s ${ADJUSTABLE[field][1]} ${event.before} → ${value}`;
      return { kind: "result", text: `[Adjustment] ${change}${event.reason ? ` (${event.reason})` : ""}` };
    }
    case "conceded":
      return { kind: "result", text: `${name} concedes` };
    case "ended": {
      const { winners, cause } = event.outcome;
      const note = cause === "knockout" && winners.length === 0 ? " (double KO)" : CAUSE[cause];
      return { kind: "outcome", text: `${describeResult(state, "en")}${note}` };
    }
  }
}

export const en: typeof ja = {
  title: "Duel",
  describe,
  houseRules: (settings) => houseRules(settings, "en"),

  refusal(refusal) {
    switch (refusal.code) {
      case "ability-first":
        return "Choose an ability first: POW, SPD or WIZ.";
      case "ability-already-chosen":
        return 'The opening ability is chosen. A change goes with an action, as in "attack WIZ".';
      case "ability-locked":
        return `The ability is locked to ${refusal.ability} through turn ${refusal.lockedThrough}.`;
      case "ability-changes-off":
        return "This duel allows no ability changes.";
      case "no-heals-left":
        return refusal.limit === 0
          ? "This duel allows no healing."
          : `Healing is limited to ${plural(refusal.limit, "use")}.`;
      case "hp-above-maximum":
        return `${refusal.hp} HP is above the maximum of ${refusal.max}.`;
    }
  },

  request({ kind, fighter }, state) {
    const { hitThreshold, healAmount, criticalHealAmount, criticals } = state.settings;
    switch (kind) {
      case "initiative":
        return { name: "initiative", needs: "red is the tens and 00 is 100; the higher goes first" };
      case "ability":
        return { name: "ability" };
      case "action":
        return { name: "action" };
      case "attack": {
        const hitDie = HIT_DIE[duelist(state, fighter).ability ?? "WIZ"];
        const least = Math.max(1, hitThreshold - handicapOf(state.settings, fighter).hitModifier);
        if (least > 10) return { name: "attack", needs: "only a double hits" };
        return { name: "attack", needs: `hits with ${hitDie} at ${least} or more, or a double; 0 is 10` };
      }
      case "heal":
        return {
          name: "healing",
          needs: `${healAmount} HP${criticals ? `, or ${criticalHealAmount} on a double` : ""}`,
        };
      case "survival":
        return { name: "survival roll", needs: "a double" };
    }
  },

  choice({ command }) {
    if (!command || command.type === "ability") return command?.ability ?? "";
    if (command.ability) return `Change to ${command.ability} and ${command.type}`;
    return command.type === "attack" ? "Attack" : "Heal";
  },

  fighterLines: (state) =>
    BOTH.map((fighter) => {
      const { hp, ability } = duelist(state, fighter);
      const lock = lockLeft(state, fighter);
      const locked = lock > 0 && lock < Infinity && !state.outcome ? ` (locked for ${plural(lock, "turn")})` : "";
      return `${nameOf(state, fighter)}  HP ${hp}/${maxHp(state, fighter)}${ability ? `  ${ability}${locked}` : ""}`;
    }),

  tally(events, state) {
    const damage = damageTaken(events).map(([fighter, amount]) => `${amount} to ${nameOf(state, fighter)}`);
    const hp = BOTH.map((fighter) => {
      const due = hpAfterTurn(state, fighter);
      const now = `${nameOf(state, fighter)} ${duelist(state, fighter).hp}/${maxHp(state, fighter)}`;
      return due === undefined ? now : `${now} (${due} at the turn's end)`;
    });
    return [...(damage.length > 0 ? [`[Damage] ${damage.join(", ")}`] : []), `[HP left] ${hp.join(", ")}`];
  },

  opening: (settings) => openingPost(settings, "en"),
};
