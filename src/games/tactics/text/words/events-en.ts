import { plural } from "../../../../text/language.ts";
import { describeResult } from "../../../../text/result.ts";
import { formatCell } from "../../engine/board/cell.ts";
import { OBJECTIVE_GOAL } from "../../engine/effects/objective.ts";
import { isCell } from "../../engine/model/commands.ts";
import type { Check } from "../../engine/model/dice.ts";
import type { EventOf, Verdict } from "../../engine/model/events.ts";
import type { TacticsOutcome } from "../../engine/model/outcome.ts";
import { skillOf } from "../../engine/model/roster.ts";
import { STAT_NAMES } from "../../engine/words/names.ts";
import { EFFECT_NAMES } from "../field-names.ts";
import { effectsByHand } from "../sheet/flags.ts";
import { signed, writeModifiers } from "../sheet/write.ts";
import { ACTION_NAMES, GRADE_NAMES } from "../vocabulary.ts";
import type { Wording } from "../working.ts";
import { comparison, type EventWords, enraptured, joined, type Said } from "./event-words.ts";
import { withShares } from "./turn-cap.ts";

const FORTUNE = { critical: "critical", fumble: "fumble", ordinary: "" };
const VERDICT: Record<Verdict, string> = {
  "attacker-fumble": "the fumble misses",
  "defender-critical": "evaded, with a critical",
  evaded: "evaded",
  "attacker-critical": "a critical hit, with no Defense check",
  "defender-fumble": "fumbled: a hit, with no Defense check",
  higher: "hit",
  "cannot-evade": "cannot evade: a hit",
  "sure-hit": "a light hit, by Sure hit",
};
const OUTCOME: Record<TacticsOutcome["cause"], string> = {
  knockout: "",
  objective: " (on targets destroyed)",
  "turn-cap": " (turn cap)",
  concession: " (conceded)",
  agreement: " (agreed)",
};
const STATUS_END = { recovered: "wears off", expired: "runs out", cured: "is cured", spent: "is spent" };
const HOLD_END = { expired: "its time is up", parted: "they are in different cells", fell: "one of them is out" };

function checked(what: string, stat: string, check: Check, words: Wording, gain?: string): Said {
  if (check.die === null) return `${what} → not rolled, so it fails`;
  const result = joined([FORTUNE[check.fortune], check.success ? "success" : "failure", check.success && gain], ", ");
  const needs = check.from > 100 ? "beyond any ordinary die" : `needs ${check.from}`;
  return [`${what} [${check.die}] → ${result}`, `${stat} ${words.value(check.stat)}, ${needs}`];
}

function declared(event: EventOf<"attack-declared" | "skill-declared">, deed: string, words: Wording): Said {
  const { fighter, skill, aim, cells, targets, cost, ap } = event;
  const data = skill === null ? null : skillOf(words.state, fighter, skill);
  const isArea = isCell(aim) || (data !== null && data.area !== "single");
  const flags = [
    ["one-off", "modifiers" in event ? writeModifiers(event.modifiers, "en") : []],
    ["apply by hand", data ? effectsByHand(data, "en") : []],
  ] as const;
  const text = [
    `${words.unit(fighter)} ${deed}`,
    isArea && `→ catches ${words.units(targets) || "nobody"}`,
    ...flags.map(([label, items]) => items.length > 0 && `[${label}: ${items.join(", ")}]`),
  ];
  const working = [
    event.released && "charge released",
    cost > 0 && `AP ${ap + cost}→${ap}`,
    isArea && `area ${words.cells(cells)}`,
  ];
  return [joined(text, " "), joined(working, "; ")];
}

function damaged(event: EventOf<"damaged">, words: Wording): Said {
  const { unit, cause, amount, before, hp, rapture } = event;
  const said = (source: string, ...working: (string | false)[]): Said => [
    `${words.unit(unit)} takes ${amount}${source && ` from ${source}`}, HP ${before}→${hp}`,
    joined(working, "; "),
  ];
  const doubled = rapture && `Rapture makes it ${enraptured(event, cause.type === "attack" ? cause.blow : undefined)}`;
  if (cause.type === "status") return said(words.status(cause.status), doubled);
  if (cause.type === "recoil") return said("recoil", doubled);
  if (cause.type === "field")
    return said(cause.effect === "downdraft" ? "the fall" : EFFECT_NAMES[cause.effect][1].toLowerCase(), doubled);
  if (cause.type === "reflection")
    return said(`reflection off ${words.unit(cause.from)}`, `${cause.dealt}×${cause.percent}%`, doubled);
  const { kind, power, percent, graded, reductionPercent, reduction, nullified, damage, hex, fixed, unadjusted } =
    cause.blow;
  const agreed = unadjusted !== undefined && `adjusted to ${damage}`;
  const hexed = joined([hex > 0 && `Hex +${hex}`, fixed && `Fixed damage +${fixed}`], "; ");
  if (nullified)
    return said(
      "",
      nullified === "immunity" ? `immune to ${kind} damage` : "the attack deals none",
      agreed,
      doubled,
      hexed,
    );
  const attack = power.changes.length > 0 ? `${words.value(power)}; ${power.total}` : power.total;
  const defended =
    reductionPercent > 0 && `Defense takes off ${reductionPercent}%: ${graded}-${reduction}=${graded - reduction}`;
  return said("", `${STAT_NAMES[kind][1]} ${attack}×${percent}%=${graded}`, defended, agreed, doubled, hexed);
}

function adjusted({ adjustment, before }: EventOf<"adjusted">, words: Wording): string {
  switch (adjustment.field) {
    case "hp":
    case "ap":
      return `${STAT_NAMES[adjustment.field][1]} ${before}→${adjustment.value}`;
    case "damage":
      return `damage about to land ${before}→${adjustment.value}`;
    case "cell":
      return `cell ${before && typeof before === "object" ? formatCell(before) : ""}→${formatCell(adjustment.value)}`;
    case "status":
      return `${words.status(adjustment.status)} ${adjustment.present ? "inflicted" : "removed"}`;
    case "modifier": {
      const { stat, amount, turns } = adjustment;
      return `${STAT_NAMES[stat][1]} ${amount ? `${signed(amount)} for ${plural(turns, "turn")}` : "modifier removed"}`;
    }
  }
}

export const EN_EVENTS: EventWords = {
  "turn-began": ({ turn }) => `Turn ${turn}`,
  "reaction-rolled": (event, { unit, sum }) => [`${unit(event.fighter)}'s Reaction ${event.total}`, sum(event)],
  "order-settled": ({ order }, { unit }) => `Order: ${order.map(unit).join(" → ")}`,
  placed: ({ fighter, cell }, { unit }) => `${unit(fighter)} starts on ${formatCell(cell)}`,
  waited: ({ fighter }, { unit }) => `${unit(fighter)} waits, and will go last`,
  "slot-began": ({ fighter }, { unit }) => `▼ ${unit(fighter)}'s slot`,
  "slot-ended": ({ fighter }, { unit }) => `${unit(fighter)}'s slot ends`,
  "trigger-rolled": ({ fighter, status, die, from, triggered }, words) => [
    `${words.unit(fighter)}'s ${words.status(status)} [${die}] → ${triggered ? "triggers" : "does not trigger"}`,
    `triggers from ${from}`,
  ],
  "recovery-checked": ({ fighter, status, check }, words) =>
    checked(`${words.unit(fighter)}'s recovery from ${words.status(status)}`, "Resistance", check, words),
  "recovery-blocked": ({ fighter, statuses }, { unit, status }) =>
    `Curse keeps ${unit(fighter)} from recovering from ${statuses.map(status).join(", ")}`,
  "victim-rolled": ({ fighter, die, candidates, victim }, { unit, units }) => [
    `${unit(fighter)}'s victim [${die}] → ${unit(victim)}`,
    `among ${units(candidates)}`,
  ],
  "actions-lost": (event, { unit, status }) => `${unit(event.fighter)} loses the slot to ${status(event.status)}`,
  "exa-checked": ({ fighter, check, mains }, words) =>
    checked(`${words.unit(fighter)}'s EXA`, "EXA", check, words, plural(mains, "main action")),
  moved: ({ fighter, full, from, to, cost, budget, advance }, { unit }) => [
    `${unit(fighter)} ${full ? "makes a full move" : advance ? "advances" : "moves"} ${formatCell(from)}→${formatCell(to)}`,
    `costs ${cost} of ${budget}`,
  ],
  "stance-taken": ({ fighter, stance, modifiers }, { unit }) => [
    `${unit(fighter)} takes ${ACTION_NAMES[stance][1]}`,
    writeModifiers(modifiers, "en").join(", "),
  ],
  held: ({ fighter, kind, target, exit }, { unit }) =>
    `${unit(fighter)} ${kind}s ${unit(target)}, with ${exit ? `the exit at ${formatCell(exit)}` : "no exit"}`,
  "hold-ended": ({ fighter, kind, target, cause }, { unit }) => [
    `${unit(fighter)}'s ${kind} on ${unit(target)} ends`,
    HOLD_END[cause],
  ],
  covering: ({ fighter, target }, { unit }) => `${unit(fighter)} covers ${unit(target)}`,
  "charge-began": ({ fighter, skill, cost, ap, turn }, words) => [
    `${words.unit(fighter)} charges ${words.skill(fighter, skill)}, to release on turn ${turn}`,
    `AP ${ap + cost}→${ap}`,
  ],
  "charge-lost": ({ fighter, skill, cause }, words) => [
    `${words.unit(fighter)} loses the charge of ${words.skill(fighter, skill)}`,
    cause === "sealed" ? "under Seal" : "not released in time",
  ],
  "attack-declared": (event, words) => {
    const weapon = event.skill === null ? "" : ` with ${words.skill(event.fighter, event.skill)}`;
    const why = event.compelledBy ? `, under ${words.status(event.compelledBy)}` : "";
    return declared(event, `attacks ${words.aim(event.aim)}${weapon}${why}`, words);
  },
  "skill-declared": (event, words) =>
    declared(event, `uses ${words.skill(event.fighter, event.skill)} on ${words.aim(event.aim)}`, words),
  "accuracy-rolled": ({ fighter, sum, repeat, strike }, words) => [
    joined(
      [
        `${words.unit(fighter)}'s Accuracy ${sum.total}`,
        FORTUNE[sum.fortune],
        strike && `strike ${strike[0]} of ${strike[1]}`,
        repeat > 0 && `chain repeat ${repeat}`,
      ],
      ", ",
    ),
    words.sum(sum),
  ],
  covered: ({ fighter, target }, { unit }) => `${unit(fighter)} takes the strike meant for ${unit(target)}`,
  "evasion-rolled": ({ defender, sum, attackDie, attackTotal, verdict }, words) => [
    `${words.unit(defender)}'s Evasion${sum ? ` ${sum.total}` : ""} → ${VERDICT[verdict]}`,
    sum
      ? `Accuracy ${attackDie}${signed(attackTotal - attackDie)}=${attackTotal} ${comparison(attackTotal, sum.total)} Evasion ${words.sum(sum)}`
      : undefined,
  ],
  "grade-rolled": ({ margin, die, total, grade }) => [
    `Grade ${total} → ${GRADE_NAMES[grade][1]}`,
    `margin ${margin} + die ${die}`,
  ],
  "defense-checked": ({ defender, check }, words) =>
    checked(`${words.unit(defender)}'s Defense`, "Defense", check, words),
  damaged,
  "exf-checked": ({ fighter, check, hp }, words) =>
    checked(`${words.unit(fighter)}'s EXF`, "EXF", check, words, `still standing at HP ${hp}`),
  fell: ({ fighter, fatal }, { unit }) => [`${unit(fighter)} falls`, fatal ? "Fatal allows no EXF check" : undefined],
  "resistance-checked": ({ fighter, status, check }, words) =>
    checked(`${words.unit(fighter)}'s Resistance to ${words.status(status)}`, "Resistance", check, words),
  "status-inflicted": (event, { unit, status }) =>
    `${unit(event.fighter)} suffers ${status(event.status)}${event.renewed ? " afresh" : ""}${event.unresisted ? ", with no check, by Plague" : ""}`,
  "status-prevented": (event, { unit, status }) => [
    `${status(event.status)} has no hold on ${unit(event.fighter)}`,
    event.cause === "immunity" ? "immune" : "it takes an enemy who is standing",
  ],
  "status-ended": (event, { unit, status }) =>
    `${unit(event.fighter)}'s ${status(event.status)} ${STATUS_END[event.cause]}`,
  "ap-lost": ({ fighter, status, amount, ap }, words) =>
    `${words.unit(fighter)} loses ${amount} AP to ${words.status(status)}, AP ${ap + amount}→${ap}`,
  "ap-struck": ({ fighter, amount, ap }, { unit }) =>
    `${unit(fighter)} loses ${amount} AP to M attack, AP ${ap + amount}→${ap}`,
  pushed: (event, { unit }) =>
    event.to
      ? `${unit(event.unit)} is pushed ${formatCell(event.from)}→${formatCell(event.to)}`
      : `${unit(event.unit)} has nowhere to be pushed, and stays`,
  dropped: ({ fighter, from, to }, { unit }) =>
    `The blow brings ${unit(fighter)} down ${formatCell(from)}→${formatCell(to)}`,
  "activation-rolled": ({ fighter, die, success, cure }, { unit }) => [
    `${unit(fighter)}'s activation [${die}] → ${success ? "success" : "fumble"}${cure && success ? `, and the cure ${cure.success ? "works" : "fails"}` : ""}`,
    cure ? `Cure ${cure.stat.total}, needs ${cure.from}` : undefined,
  ],
  restored: ({ fighter, stat, cause, offered, amount, after, blocked }, { unit }) => {
    const [pool, trait] = stat === "hp" ? ["HP", " from Regeneration"] : ["AP", " from Recharge"];
    if (blocked) return `Mortal wound keeps ${unit(fighter)} from regaining HP`;
    if (amount === 0 && cause.type !== "skill") return null;
    const by = { trait, drain: " by draining", skill: "" }[cause.type];
    const text = `${unit(fighter)} regains ${amount}${by}, ${pool} ${after - amount}→${after}`;
    return [
      text,
      joined(
        [
          cause.type === "drain" && `${cause.taken}×${cause.percent}%`,
          amount < offered && `${offered}, up to the maximum`,
        ],
        "; ",
      ),
    ];
  },
  buffed: ({ fighter, caster, skill, turns, renewed }, words) =>
    `${words.unit(fighter)} gains ${words.skill(caster, skill)}${renewed ? " afresh" : ""}, for ${plural(turns, "turn")}`,
  "buff-ended": ({ fighter, caster, skill, cause }, words) =>
    `${words.unit(fighter)}'s ${words.skill(caster, skill)} ${cause === "broken" ? "is broken" : "runs out"}`,
  "objective-placed": ({ die, from, cell }) => [
    `The target ${from ? "moves to" : "appears on"} ${formatCell(cell)}`,
    `die ${die}`,
  ],
  "objective-destroyed": ({ fighter, destroyed }, { unit }) =>
    `${unit(fighter)} destroys the target: ${destroyed} of the ${OBJECTIVE_GOAL} needed`,
  "zone-grew": ({ rings }) => `The damage zone now reaches ${plural(rings, "cell")} in from the edge`,
  adjusted: (event, words) =>
    `[Adjustment] ${words.unit(event.defender ?? event.adjustment.fighter)}: ${adjusted(event, words)}${event.reason ? ` (${event.reason})` : ""}`,
  conceded: ({ fighter }, { unit }) => `${unit(fighter)} concedes`,
  ended: ({ outcome }, { state }) =>
    withShares(`Result: ${describeResult(state, "en")}${OUTCOME[outcome.cause]}`, state, "en"),
};
