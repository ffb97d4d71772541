import type { Brief } from "../../../../text/forum/forum-words.ts";
import type { Language } from "../../../../text/language.ts";
import { describeResult } from "../../../../text/result.ts";
import { spell } from "../../../../text/script/cursor.ts";
import { formatCell } from "../../engine/board/cell.ts";
import { OBJECTIVE_GOAL } from "../../engine/effects/objective.ts";
import { type CommandType, OBJECTIVE, type Unit } from "../../engine/model/commands.ts";
import type { Check, RollKind, Sum } from "../../engine/model/dice.ts";
import type { EventOf, TacticsEvent } from "../../engine/model/events.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { AMOUNT_NAMES, KEYWORD_NAMES, STAT_NAMES, STATUS_NAMES, TRAIT_NAMES } from "../../engine/words/names.ts";
import { EFFECT_NAMES } from "../field-names.ts";
import { signed, writeModifiers } from "../sheet/write.ts";
import { ACTION_NAMES, GAUGE_NAMES, ROLL_NAMES } from "../vocabulary.ts";
import { joined } from "../words/event-words.ts";
import { powerName } from "../words/meanings.ts";
import { wording } from "../working.ts";
import { FORUM_WORDS } from "./words.ts";

type Phrase = string | false | null | undefined;

/** The pieces that briefs are made of, for one state in one language. */
function phrasing(state: TacticsState, language: Language) {
  const [names, words] = [wording(state, language), FORUM_WORDS[language]];
  const rolled = (kind: RollKind, figures: string | number) => spell(ROLL_NAMES[kind], language) + words.gap + figures;
  const of = (unit: Unit, ...phrases: Phrase[]) => joined([names.unit(unit), ...phrases], " ");
  const against = (die: number, from: number) => `${die}${die >= from ? words.reaches : words.below}${from}`;
  return {
    ...names,
    words,
    language,
    rolled,
    of,
    against,
    action: (type: CommandType) => spell(ACTION_NAMES[type], language),
    added: ({ die, stat, total }: Omit<Sum, "fortune">) => `${die}${signed(stat.total)}=${total}`,
    /** A check that nobody rolled changed nothing. */
    checked(unit: Unit, kind: RollKind, check: Check, { about, gain }: { about?: string; gain?: string } = {}) {
      const { die, from, fortune, success } = check;
      if (die === null) return null;
      const figures = fortune === "ordinary" ? against(die, from) : `${die} ${words[fortune]}`;
      return of(unit, about, `${rolled(kind, figures)}→${success ? (gain ?? words.success) : words.failure}`);
    },
  };
}

type Phrasing = ReturnType<typeof phrasing>;

function evasion({ defender, sum, verdict, hit }: EventOf<"evasion-rolled">, say: Phrasing): string {
  const { words } = say;
  if (!sum) return `${say.unit(defender)}→${words.missed}`;
  const remark = verdict === "cannot-evade" ? words.unevadable : sum.fortune !== "ordinary" && words[sum.fortune];
  const sure = verdict === "sure-hit" && words.source(powerName(verdict, say.language)) + words.grades.light;
  const result = hit ? sure || words.hit : verdict === "attacker-fumble" ? words.missed : words.evaded;
  return `${say.of(defender, say.rolled("evasion", say.added(sum)), remark)}→${result}`;
}

/** What dealt the damage or, for an attack, the sum that gives it. */
function damageSource({ cause, rapture, amount }: EventOf<"damaged">, say: Phrasing): string {
  const { words, language } = say;
  if (cause.type === "status") return words.source(say.status(cause.status));
  if (cause.type === "field") return words.source(spell(EFFECT_NAMES[cause.effect], language));
  if (cause.type === "recoil") return words.source(spell(AMOUNT_NAMES.recoil, language));
  if (cause.type === "reflection") return words.source(words.reflection);
  const { power, percent, reduction, nullified, damage, hex, fixed, unadjusted } = cause.blow;
  if (nullified && unadjusted === undefined) return nullified === "immunity" ? words.source(words.nullified) : "";
  const worked = joined([`${power.total}`, percent !== 100 && `×${percent}%`, reduction > 0 && `-${reduction}`], "");
  const blow = unadjusted === undefined ? worked : `${damage}`;
  const working = joined(
    [
      rapture ? `(${blow})×${spell(STATUS_NAMES.rapture, language)}` : blow,
      hex > 0 && `+${spell(KEYWORD_NAMES.hex, language)}${words.gap}${hex}`,
      fixed && `+${words.fixed}${words.gap}${fixed}`,
    ],
    "",
  );
  return working === `${amount}` ? "" : `${working}=`;
}

function restored({ fighter, stat, cause, amount, after, blocked }: EventOf<"restored">, say: Phrasing): Phrase {
  if (blocked) return say.of(fighter, `${say.status("mortal")}→${say.words.noRecovery}`);
  const trait = cause.type === "trait" && spell(TRAIT_NAMES[stat === "hp" ? "regeneration" : "recharge"], say.language);
  if (cause.type !== "skill" && amount === 0) return null;
  return say.of(
    fighter,
    cause.type === "drain" ? say.words.drain : trait,
    `+${amount}→${spell(STAT_NAMES[stat], say.language)}${after}`,
  );
}

function adjustmentOf({ adjustment, before }: EventOf<"adjusted">, say: Phrasing): string {
  const { words, language } = say;
  switch (adjustment.field) {
    case "hp":
    case "ap":
    case "damage":
      return `${spell(GAUGE_NAMES[adjustment.field], language)} ${before}→${adjustment.value}`;
    case "cell":
      return `${before && typeof before === "object" ? formatCell(before) : ""}→${formatCell(adjustment.value)}`;
    case "status":
      return `${say.status(adjustment.status)}→${adjustment.present ? words.inflicted : words.lifted}`;
    case "modifier": {
      const { stat, amount, turns } = adjustment;
      return `${spell(STAT_NAMES[stat], language)}${amount ? `${signed(amount)}→${words.turns(turns)}` : `→${words.lifted}`}`;
    }
  }
}

function attack(event: EventOf<"attack-declared">, say: Phrasing): string {
  const { fighter, skill, aim, modifiers, compelledBy } = event;
  const weapon = skill === null ? say.action("attack") : say.skill(fighter, skill);
  const oneOff = writeModifiers(modifiers, say.language);
  return `${say.of(fighter, compelledBy && say.status(compelledBy), weapon, ...oneOff)}→${say.aim(aim)}`;
}

const BRIEFS: { readonly [Type in TacticsEvent["type"]]: (event: EventOf<Type>, say: Phrasing) => Phrase } = {
  // The declarations and 【パス】 say these.
  "turn-began": () => null,
  "slot-began": () => null,
  "slot-ended": () => null,

  "reaction-rolled": (event, { of, rolled, added }) => of(event.fighter, rolled("reaction", added(event))),
  "order-settled": ({ order }, { unit, words }) => words.order(order.map(unit).join("→")),
  placed: ({ fighter, cell }, { of, action, words }) => of(fighter, action("place") + words.gap + formatCell(cell)),
  waited: ({ fighter }, { of, action }) => of(fighter, action("wait")),
  "trigger-rolled": ({ fighter, status, die, from, triggered }, say) =>
    say.of(
      fighter,
      say.words.roll(say.status(status)),
      `${say.against(die, from)}→${say.words[triggered ? "triggered" : "quiet"]}`,
    ),
  "recovery-checked": ({ fighter, status, check }, say) =>
    say.checked(fighter, "recovery", check, { about: say.status(status) }),
  "recovery-blocked": ({ fighter }, { of, status, words }) => of(fighter, `${status("curse")}→${words.noRecovery}`),
  "victim-rolled": ({ fighter, die, victim }, { of, rolled, unit }) =>
    of(fighter, `${rolled("victim", die)}→${unit(victim)}`),
  "actions-lost": (event, { of, status, words }) => of(event.fighter, `${status(event.status)}→${words.cannotAct}`),
  "exa-checked": ({ fighter, check, mains }, { checked, words }) =>
    checked(fighter, "exa", check, { gain: words.mains(mains) }),
  moved: ({ fighter, full, from, to }, { of, action, words }) =>
    of(fighter, `${action(full ? "full-move" : "move")}${words.gap}${formatCell(from)}→${formatCell(to)}`),
  "stance-taken": ({ fighter, stance }, { of, action }) => of(fighter, action(stance)),
  held: ({ fighter, kind, target, exit }, { of, action, unit, words }) =>
    of(fighter, `${action(kind)}→${unit(target)}`, exit && words.exit + words.gap + formatCell(exit)),
  "hold-ended": ({ fighter, kind }, { of, action, words }) => of(fighter, `${action(kind)}→${words.lifted}`),
  covering: ({ fighter, target }, { of, action, unit }) => of(fighter, `${action("cover")}→${unit(target)}`),
  "charge-began": ({ fighter, skill, turn }, say) =>
    say.of(fighter, say.action("charge"), `${say.skill(fighter, skill)}→${say.words.turn(turn)}`),
  "charge-lost": ({ fighter, skill }, say) =>
    say.of(fighter, say.action("charge"), `${say.skill(fighter, skill)}→${say.words.lost}`),
  "attack-declared": attack,
  "skill-declared": ({ fighter, skill, aim }, say) => say.of(fighter, `${say.skill(fighter, skill)}→${say.aim(aim)}`),
  "accuracy-rolled": ({ fighter, sum }, { of, rolled, added, words }) =>
    of(fighter, rolled("accuracy", added(sum)), sum.fortune !== "ordinary" && words[sum.fortune]),
  covered: ({ fighter, target }, { of, action, unit }) => of(fighter, `${action("cover")}(${unit(target)})`),
  "evasion-rolled": evasion,
  "grade-rolled": ({ margin, die, grade }, { rolled, words }) =>
    `${rolled("grade", `${die}+${words.margin}${margin}`)}→${words.grades[grade]}`,
  "defense-checked": ({ defender, check }, { checked }) => checked(defender, "defense", check),
  damaged: (event, say) =>
    say.of(event.unit, `${damageSource(event, say)}${event.amount}${say.words.damage}→HP${event.hp}`),
  "exf-checked": ({ fighter, check, hp }, { checked }) => checked(fighter, "exf", check, { gain: `HP${hp}` }),
  fell: ({ fighter, fatal }, { of, words, language }) =>
    of(fighter, fatal ? `${spell(KEYWORD_NAMES.fatal, language)}→${words.fell}` : words.fell),
  "resistance-checked": ({ fighter, status, check }, say) =>
    say.checked(fighter, "resistance", check, { about: say.status(status) }),
  "status-inflicted": (event, { of, status, words }) =>
    of(event.fighter, status(event.status) + words.gap + words.inflicted),
  "status-prevented": (event, { of, status, words }) => of(event.fighter, `${status(event.status)}→${words.nullified}`),
  "status-ended": (event, { of, status, words }) => of(event.fighter, status(event.status) + words.gap + words.lifted),
  "ap-lost": (event, { of, status }) => of(event.fighter, status(event.status), `-${event.amount}→AP${event.ap}`),
  "ap-struck": ({ fighter, amount, ap }, { of, language }) =>
    of(fighter, powerName("ap-damage", language), `-${amount}→AP${ap}`),
  pushed: ({ unit, from, to }, { of, action, words }) =>
    of(unit, action("push"), `${formatCell(from)}→${to ? formatCell(to) : words.stays}`),
  dropped: ({ fighter, from, to }, { of, words }) => of(fighter, words.drops, `${formatCell(from)}→${formatCell(to)}`),
  "activation-rolled": ({ fighter, die, success, cure }, { of, rolled, against, words, language }) =>
    of(
      fighter,
      `${rolled("activation", die)}→${success ? words.success : words.fumble}`,
      success &&
        cure &&
        `${spell(AMOUNT_NAMES.cure, language)}${words.gap}${against(die, cure.from)}→${words[cure.success ? "success" : "failure"]}`,
    ),
  restored,
  buffed: ({ fighter, caster, skill, turns }, say) =>
    say.of(fighter, `${say.skill(caster, skill)}→${say.words.turns(turns)}`),
  "buff-ended": ({ fighter, caster, skill }, say) => say.of(fighter, `${say.skill(caster, skill)}→${say.words.lifted}`),
  "objective-placed": ({ die, cell }, { of }) => of(OBJECTIVE, `${die}→${formatCell(cell)}`),
  "objective-destroyed": ({ destroyed }, { unit, words }) =>
    `${unit(OBJECTIVE)}→${words.destroyed} ${destroyed}/${OBJECTIVE_GOAL}`,
  "zone-grew": ({ rings }, { words }) => words.zone(rings),
  adjusted: (event, say) =>
    say.of(event.defender ?? event.adjustment.fighter, say.words.adjusted, adjustmentOf(event, say)),
  conceded: ({ fighter }, { of, words }) => of(fighter, words.conceded),
  ended: (_, { state, words, language }) => `${words.ended}→${describeResult(state, language)}`,
};

const DECLARED: readonly TacticsEvent["type"][] = [
  "placed",
  "waited",
  "moved",
  "stance-taken",
  "held",
  "covering",
  "charge-began",
  "skill-declared",
];

export function briefOf(event: TacticsEvent, state: TacticsState, language: Language): Brief | null {
  const write = BRIEFS[event.type] as (event: TacticsEvent, say: Phrasing) => Phrase;
  const text = write(event, phrasing(state, language));
  const restates = event.type === "attack-declared" ? !event.compelledBy : DECLARED.includes(event.type);
  return text ? { text, restates } : null;
}
