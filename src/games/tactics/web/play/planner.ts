import { useMemo, useState } from "react";
import { type Match, playAll } from "../../../../match/match.ts";
import type { Move } from "../../../../match/record.ts";
import type { Table } from "../../../../web/match/table.ts";
import { type Cell, sameCell } from "../../engine/board/cell.ts";
import type { Tactics } from "../../engine/game.ts";
import { aimedCell } from "../../engine/legality/area.ts";
import { commandRefusal } from "../../engine/legality/legality.ts";
import { isCell, type TacticsCommand } from "../../engine/model/commands.ts";
import type { TacticsDecision } from "../../engine/model/requests.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { decisionOf } from "../../engine/steps/agenda.ts";
import { attackOnSquare, tapOrApproach } from "./approach.ts";
import { begunPlan, commandOf, isAimedPlan, type Options, optionsOf, type Plan, sameAim } from "./plan.ts";
import type { Objection, Picked } from "./tap.ts";

/** What the board and the controls share while the viewer makes up their mind. */
export interface Planner {
  /** The open decision, if it is the viewer's. */
  readonly decision: TacticsDecision | undefined;
  readonly plan: Plan | undefined;
  /** The match that the plan is judged in: the table's, after any move that the plan starts with. */
  readonly match: Match<Tactics>;
  readonly options: Options;
  /** The plan's command, once it is legal. */
  readonly ready: TacticsCommand | undefined;
  readonly objection: Objection | undefined;
  /** The altitude that the player turned the board to, or that their last pick lay at. */
  readonly level: number | undefined;
  take(picked: Picked): void;
  back(): void;
  /** Plans a normal attack on an enemy in the square, if one can be reached. */
  attack(square: Cell): boolean;
  tap(cell: Cell): void;
  turnTo(level: number): void;
  play(command: TacticsCommand): void;
}

interface Thinking {
  /** The number of entries that it belongs to. It is forgotten once the match moves on. */
  readonly at: number;
  readonly plan?: Plan;
  readonly objection?: Objection;
  readonly level?: number;
  readonly levelByHand?: boolean;
}

const NO_OPTIONS: Options = { aims: [], further: [] };

function impliedPlan(state: TacticsState): Plan | undefined {
  const decision = decisionOf(state);
  if (decision?.kind !== "place" && decision?.kind !== "push") return undefined;
  return begunPlan(state, { fighter: decision.fighter, type: decision.kind, cells: [] });
}

const moveIn = (plan: Plan | undefined): Move<Tactics>[] =>
  plan?.via ? [{ type: "command", fighter: plan.fighter, command: { type: "move", cell: plan.via } }] : [];

export function usePlanner(table: Table<Tactics>): Planner {
  const { state, record } = table.match;
  const at = record.entries.length;
  const open = decisionOf(state);
  const decision = open && table.controls(open.fighter) ? open : undefined;
  const [kept, setThinking] = useState<Thinking>({ at });
  const thinking = kept.at === at ? kept : { at };
  const implied = useMemo(() => impliedPlan(state), [state]);
  const plan = decision && (thinking.plan ?? implied);

  const { match, options, ready } = useMemo(() => {
    const moved = playAll(table.match, moveIn(plan));
    const match = moved.ok ? moved.value : table.match;
    const command = plan && commandOf(match.state, plan);
    return {
      match,
      options: plan ? optionsOf(match.state, plan) : NO_OPTIONS,
      ready: command && !commandRefusal(match.state, command) ? command : undefined,
    };
  }, [table.match, plan]);

  const play = (command: TacticsCommand) =>
    decision && table.submit([...moveIn(plan), { type: "command", fighter: decision.fighter, command }]);

  const take = (picked: Picked) => {
    if ("objection" in picked) return setThinking({ ...thinking, ...picked });
    const last = picked.plan.cells.at(-1) ?? picked.plan.aim;
    const level = last === undefined ? thinking.level : aimedCell(state, last).altitude;
    setThinking({ at, ...picked, level, levelByHand: thinking.levelByHand && level === thinking.level });
  };

  return {
    decision,
    plan,
    match,
    options,
    ready,
    objection: thinking.objection,
    level: thinking.level,
    take,
    play,
    back() {
      if (plan?.picksMove) return take({ plan: { ...plan, picksMove: false } });
      const reaims = plan && isAimedPlan(plan) && options.further.length > 0;
      setThinking(reaims ? { at, plan: { ...plan, aim: undefined, cells: [] } } : { at });
    },
    attack(square) {
      const normal = decision?.kind === "act" && ({ fighter: decision.fighter, type: "attack", cells: [] } as const);
      const aimed = normal && attackOnSquare(state, normal, square);
      if (aimed) take({ plan: aimed });
      return Boolean(aimed);
    },
    tap(cell) {
      if (!decision) return;
      // A second tap on a destination confirms it.
      if (ready && "cell" in ready && sameCell(ready.cell, cell)) return play(ready);
      const meant: Plan = plan ?? { fighter: decision.fighter, type: "move", cells: [] };
      take(tapOrApproach(state, meant, cell, thinking.levelByHand ?? false));
    },
    turnTo(level) {
      const aim =
        plan?.aim !== undefined && isCell(plan.aim) && !plan.picksMove ? { ...plan.aim, altitude: level } : undefined;
      const follows = plan && aim && options.further.length === 0 && options.aims.some((each) => sameAim(aim, each));
      setThinking({ at, plan: follows ? { ...plan, aim } : thinking.plan, level, levelByHand: true });
    },
  };
}
