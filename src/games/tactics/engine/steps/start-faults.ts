import { itemAt } from "../../../../rules/result.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { aboveMaximum, fighterFault, lateStartFaults, type StartFault, startCheck } from "../../../../rules/start.ts";
import { formatCell, formatSquare, includesCell, sameCell } from "../board/cell.ts";
import { onField, openNeighbours } from "../board/grid.ts";
import { OBJECTIVE_TURNS } from "../effects/objective.ts";
import { OBJECTIVE } from "../model/commands.ts";
import { maxAp, maxHp, suffers } from "../model/fighter.ts";
import { lookupsOf } from "../model/lookups.ts";
import { areAllies, fighterAt, isStanding, sideOf, standingFighters } from "../model/roster.ts";
import { type TacticsSettings, tacticsSettingsSchema } from "../model/settings.ts";
import type { TacticsState } from "../model/state.ts";
import { isBuff } from "../sheet/skill.ts";
import { statusNames } from "../words/names.ts";
import { opening, startOf } from "./opening.ts";

type Faults = Iterable<StartFault>;

const faultOf = ({ fighters }: TacticsSettings, fighter: FighterId) =>
  fighterFault(fighter, itemAt(fighters, fighter).name);

const repeats = (keys: readonly unknown[]): boolean => new Set(keys).size < keys.length;

/** Whom and what a fighter's state names. Until these are sound, no state can be built. */
function* referenceFaults(settings: TacticsSettings, fighter: FighterId): Faults {
  const { statuses = [], buffs = [], modifiers = [], charge, blocks = [], covers = [] } = startOf(settings, fighter);
  const fault = faultOf(settings, fighter);
  const named = {
    statuses: statuses.map(({ source }) => source),
    buffs: buffs.map(({ caster }) => caster),
    blocks: blocks.map(({ target }) => target),
    covers,
  };
  for (const [part, others] of Object.entries(named)) {
    if (others.some((other) => typeof other === "number" && !settings.fighters[other])) {
      yield fault(
        "start-no-such-fighter",
        part,
        "いない対戦者を指しています。",
        "it names a fighter who is not in the match.",
      );
    }
  }
  const kinds = {
    statuses: statuses.map(({ status }) => status),
    buffs: buffs.map(({ caster, skill }) => `${caster} ${skill}`),
    modifiers: modifiers.map(({ stat }) => stat),
  };
  for (const [part, keys] of Object.entries(kinds)) {
    if (repeats(keys)) {
      yield fault(
        "start-repeated",
        part,
        "同じBS・付与・補正は重なりません。",
        "a status, buff or modifier is there twice.",
      );
    }
  }
  const { kits, statuses: known } = lookupsOf({ settings });
  for (const { status } of statuses.filter((each) => !known.has(each.status))) {
    const [name] = statusNames(status);
    yield fault(
      "start-bad-status",
      "statuses",
      `独自BS「${name}」の定義がありません。`,
      `the dictionary has no status "${name}".`,
    );
  }
  for (const { caster, skill } of buffs) {
    const cast = kits[caster]?.skills[skill]?.technique;
    if (cast && isBuff(cast)) continue;
    const name = cast?.name ?? `#${skill + 1}`;
    yield fault(
      "start-not-a-buff",
      "buffs",
      `「${name}」は付与スキルではありません。`,
      `"${name}" is not a buff skill.`,
    );
  }
  const charged = charge && kits[fighter]?.skills[charge.skill]?.technique;
  if (charge && !charged?.charge) {
    const name = charged?.name ?? `#${charge.skill + 1}`;
    yield fault(
      "start-bad-charge",
      "charge",
      `「${name}」は溜スキルではありません。`,
      `"${name}" is not a charged skill.`,
    );
  }
}

function* ownFaults(state: TacticsState, fighter: FighterId): Faults {
  const { field, numbers, effects } = lookupsOf(state);
  const { hp, ap, cell, out, statuses, buffs, charge, slotsSubmerged } = fighterAt(state, fighter);
  const fault = faultOf(state.settings, fighter);
  const [mostHp, mostAp] = [maxHp(state, fighter), maxAp(state, fighter)];
  if (hp > mostHp) yield fault("start-above-maximum", "hp", ...aboveMaximum("HP", hp, mostHp));
  if (ap > mostAp) yield fault("start-above-maximum", "ap", ...aboveMaximum("AP", ap, mostAp));
  if (cell && !onField(field, cell)) {
    const last = formatSquare({ row: field.rows - 1, column: field.columns - 1 });
    const [where, heights] = [formatCell(cell), `${field.altitude.min}~${field.altitude.max}`];
    const ja = `${where}は戦場（A0〜${last}、高度${heights}）の外です。`;
    yield fault("start-off-field", "cell", ja, `${where} is off the field (A0 to ${last}, altitude ${heights}).`);
  }
  if (out && !cell) {
    yield fault(
      "start-needs-cell",
      "hp",
      "HP0なら、倒れているマスも必要です。",
      "at HP 0, give the cell where they lie.",
    );
  }
  const mostChecks = numbers["recovery.checks"] - 1;
  if (statuses.some(({ checks }) => checks > mostChecks)) {
    const ja = `BSは${mostChecks + 1}回目の自然回復で必ず治ります。判定済みの回数は${mostChecks}までです。`;
    yield fault("start-bad-status", "statuses", ja, `no status outlasts more than ${mostChecks} recovery checks.`);
  }
  const rage = statuses.find(({ status }) => status === "rage");
  if (rage && (rage.source === null || areAllies(state, fighter, rage.source))) {
    const ja = "怒りには、相手になる敵を「付与者」で指定してください。";
    yield fault("start-bad-status", "statuses", ja, 'Rage needs the enemy who caused it: add "from" and their name.');
  }
  const mostTurns = numbers["buff.turns"];
  if (buffs.some(({ turns }) => turns > mostTurns)) {
    const ja = `付与は長くても${mostTurns}ターンです。`;
    yield fault("start-long-buff", "buffs", ja, `a buff lasts ${mostTurns} turns at most.`);
  }
  if ((charge || buffs.length > 0) && effects.some(({ bans }) => bans === "skills")) {
    const part = charge ? "charge" : "buffs";
    yield fault("start-skills-banned", part, "この戦場ではスキルを使えません。", "no skills are used on this field.");
  }
  if (charge && (out || suffers(state, fighter, "seal"))) {
    const ja = "戦闘不能や封印になると、溜めは失われます。";
    yield fault("start-bad-charge", "charge", ja, "a fighter who falls or is sealed loses their charge.");
  }
  if (slotsSubmerged > 0 && field.altitude.min === 0) {
    yield fault("start-not-submerged", "slotsSubmerged", "この戦場には潜れません。", "this field has no depths.");
  }
}

function* holdFaults(state: TacticsState, fighter: FighterId): Faults {
  const { blocks = [], covers = [] } = startOf(state.settings, fighter);
  const { cell } = fighterAt(state, fighter);
  const fault = faultOf(state.settings, fighter);
  for (const { target, exit } of blocks) {
    const holds = isStanding(state, fighter) && isStanding(state, target) && !areAllies(state, fighter, target);
    if (!cell || !holds || !sameCell(cell, fighterAt(state, target).cell)) {
      const ja = "ブロックできるのは、同じマスに立っている敵だけです。";
      yield fault("start-bad-block", "blocks", ja, "only an enemy standing in the same cell can be blocked.");
    } else if (exit && !includesCell(openNeighbours(lookupsOf(state).field, cell), exit)) {
      const ja = `ブロックの出口${formatCell(exit)}は、隣のマスではありません。`;
      yield fault("start-bad-block", "blocks", ja, `the block's exit, ${formatCell(exit)}, is not an open neighbour.`);
    }
  }
  for (const target of covers) {
    const isThere = target === OBJECTIVE ? state.objective : target !== fighter && isStanding(state, target);
    if (!isThere || !isStanding(state, fighter) || !areAllies(state, fighter, target)) {
      const ja = "かばえるのは、立っているほかの味方だけです。";
      yield fault("start-bad-cover", "covers", ja, "only another ally who is standing can be covered.");
    }
  }
}

function* tacticsStartFaults(settings: TacticsSettings): Faults {
  const { turn = 1, destroyed, fighters = [] } = settings.start ?? {};
  if (fighters.length > settings.fighters.length) {
    const cause = [
      "開始状態が対戦者の人数より多くあります。",
      "There are more starting states than fighters.",
    ] as const;
    yield { code: "start-no-such-fighter", path: ["fighters"], cause };
  }
  for (const fighter of settings.fighters.keys()) yield* referenceFaults(settings, fighter);

  const state = opening(settings);
  yield* lateStartFaults(turn, settings.turnCap);
  yield* lateStartFaults(turn, state.objective && OBJECTIVE_TURNS);
  if (destroyed !== undefined && (!state.objective || destroyed >= turn)) {
    const cause = state.objective
      ? ([
          `ターゲットは1ターンに1つなので、破壊数は${turn - 1}までです。`,
          `With one target a turn, at most ${turn - 1} can have been destroyed.`,
        ] as const)
      : ([
          "この戦場にターゲットはないので、破壊数は指定できません。",
          "This field has no targets to destroy.",
        ] as const);
    yield { code: "start-bad-destroyed", path: ["destroyed"], cause };
  }
  for (const fighter of settings.fighters.keys()) {
    yield* ownFaults(state, fighter);
    yield* holdFaults(state, fighter);
  }
  if (new Set(standingFighters(state).map((fighter) => sideOf(state, fighter))).size < 2) {
    const lastFallen = state.fighters.findLastIndex(({ out }) => out);
    const ja = "HP0にすると、立っている陣営が2つ残りません。";
    yield faultOf(settings, lastFallen)("start-already-over", "hp", ja, "at HP 0, fewer than two sides are standing.");
  }
}

/** The settings' own schema, which also judges whether a match could be in their `start`. */
export const playableSettingsSchema = tacticsSettingsSchema.check(startCheck<TacticsSettings>(tacticsStartFaults));
