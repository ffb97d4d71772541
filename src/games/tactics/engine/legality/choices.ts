import type { Choice, FighterId } from "../../../../rules/rule-set.ts";
import { type Cell, distance, includesCell, neighbours } from "../board/cell.ts";
import { allCells, openNeighbours } from "../board/grid.ts";
import type { Tactics } from "../game.ts";
import {
  type Aim,
  type AimedCommand,
  HOLD_KINDS,
  type TacticsCommand,
  type TacticsDraft,
  type Unit,
} from "../model/commands.ts";
import { lookupsOf } from "../model/lookups.ts";
import type { TacticsRefusal } from "../model/refusals.ts";
import { areAllies, kitOf, placeOf, standingFighters, standingUnits } from "../model/roster.ts";
import type { TacticsState } from "../model/state.ts";
import { techniqueOf } from "../model/technique.ts";
import { isAttack, statedRange } from "../sheet/skill.ts";
import { decisionOf } from "../steps/agenda.ts";
import { aimedCell, originOf, picksFor } from "./area.ts";
import { startsCharge } from "./economy.ts";
import { commandRefusal } from "./legality.ts";
import { possibleExits, reachable } from "./movement.ts";

// Candidates are proposed here, and `commandRefusal` alone says which are legal.

export type TacticsChoice = Choice<Tactics>;
type AimedDraft = Extract<TacticsDraft, { aim?: Aim }>;

export interface ActionOption {
  readonly choice: TacticsChoice;
  /** Null if the choice is legal. For a draft that leads nowhere, why its likeliest target fails. */
  readonly refusal: TacticsRefusal | null;
}

function* legal(state: TacticsState, commands: readonly TacticsCommand[]): Generator<TacticsChoice> {
  for (const command of commands) if (!commandRefusal(state, command)) yield { command };
}

const leadsOn = (state: TacticsState, fighter: FighterId, draft: TacticsDraft): boolean =>
  !nextStage(state, fighter, draft).next().done;

/** The cells that can be added to an area as it stands. */
function* furtherCells(state: TacticsState, fighter: FighterId, command: AimedCommand): Generator<Cell> {
  const skill = techniqueOf(state, fighter, command.skill);
  const target = aimedCell(state, command.aim);
  const named = command.cells ?? [];
  const { cells, limit } = picksFor(lookupsOf(state).field, originOf(state, fighter, command), target, skill);
  if (named.length >= limit || (skill.area === "pierce" && cells.length < 2)) return;
  for (const cell of cells) if (!includesCell([target, ...named], cell)) yield cell;
}

function* aimedChoices(state: TacticsState, fighter: FighterId, draft: AimedDraft): Generator<TacticsChoice> {
  for (const command of aimedCandidates(state, fighter, draft)) {
    const refusal = commandRefusal(state, command);
    if (refusal?.code === "direction-needed") yield { draft: command };
    if (refusal) continue;
    yield furtherCells(state, fighter, command).next().done ? { command } : { command, draft: command };
  }
  if (draft.type === "use" || draft.aim !== undefined || draft.move) return;
  if (!techniqueOf(state, fighter, draft.skill).powers.advance) return;
  for (const { cell } of reachable(state, fighter, false)) {
    if (leadsOn(state, fighter, { ...draft, move: cell })) yield { draft: { ...draft, move: cell } };
  }
}

function* aimedCandidates(state: TacticsState, fighter: FighterId, draft: AimedDraft): Generator<AimedCommand> {
  const { aim, cells = [] } = draft;
  const skill = techniqueOf(state, fighter, draft.skill);
  const from = originOf(state, fighter, draft);
  if (aim !== undefined) {
    for (const cell of furtherCells(state, fighter, { ...draft, aim }))
      yield { ...draft, aim, cells: [...cells, cell] };
  } else if (skill.area === "single") {
    for (const unit of standingUnits(state)) yield { ...draft, aim: unit };
  } else {
    for (const cell of allCells(lookupsOf(state).field)) {
      if (distance(from, cell) <= statedRange(skill)) yield { ...draft, aim: cell };
    }
  }
}

function* nextStage(state: TacticsState, fighter: FighterId, draft: TacticsDraft): Generator<TacticsChoice> {
  switch (draft.type) {
    case "move":
    case "full-move": {
      const { type } = draft;
      return yield* legal(
        state,
        reachable(state, fighter, type === "full-move").map(({ cell }) => ({ type, cell })),
      );
    }
    case "cover":
      return yield* legal(
        state,
        standingUnits(state).map((target) => ({ type: "cover", target })),
      );
    case "mark":
    case "block": {
      const { type, target } = draft;
      if (target !== undefined) {
        return yield* legal(
          state,
          possibleExits(state, target).map((exit) => ({ type, target, exit })),
        );
      }
      for (const each of standingFighters(state)) {
        const refusal = commandRefusal(state, { type, target: each });
        if (!refusal) yield { command: { type, target: each } };
        else if (refusal.code === "bad-exit") yield { draft: { type, target: each } };
      }
      return;
    }
    default:
      yield* aimedChoices(state, fighter, draft);
  }
}

function firstStage(state: TacticsState, fighter: FighterId): TacticsChoice[] {
  const skills = kitOf(state, fighter).skills.flatMap(({ technique: data }, skill): TacticsChoice[] => {
    if (startsCharge(state, fighter, skill)) return [{ command: { type: "charge", skill } }];
    if (!isAttack(data)) return [{ draft: { type: "use", skill } }];
    return [{ draft: { type: "attack", skill } }, { draft: { type: "full-attack", skill } }];
  });
  return [
    { draft: { type: "move" } },
    { command: { type: "focus-attack" } },
    { command: { type: "focus-defense" } },
    { draft: { type: "attack" } },
    { draft: { type: "full-attack" } },
    ...skills,
    { command: { type: "full-defense" } },
    { draft: { type: "full-move" } },
    ...HOLD_KINDS.map((type) => ({ draft: { type } })),
    { draft: { type: "cover" } },
    { command: { type: "end" } },
  ];
}

/** The command that a player who chose this action most likely had in mind. */
function likeliest(state: TacticsState, fighter: FighterId, draft: TacticsDraft): TacticsCommand {
  const from = placeOf(state, fighter);
  const gap = (unit: Unit) => distance(from, placeOf(state, unit));
  const others = standingUnits(state)
    .filter((unit) => unit !== fighter)
    .sort((one, other) => gap(one) - gap(other));
  const nearest = (ally: boolean) =>
    others.find((unit) => areAllies(state, fighter, unit) === ally) ?? others[0] ?? fighter;
  switch (draft.type) {
    case "move":
    case "full-move":
      return { type: draft.type, cell: openNeighbours(lookupsOf(state).field, from)[0] ?? neighbours(from)[3] ?? from };
    case "cover":
      return { type: "cover", target: nearest(true) };
    case "mark":
    case "block":
      return { type: draft.type, target: nearest(false) };
    case "use":
      return { ...draft, aim: fighter };
    default:
      return { ...draft, aim: nearest(false) };
  }
}

/** Every action of the fighter who is acting, legal or not. Empty at any other moment. */
export function actionOptions(state: TacticsState): ActionOption[] {
  const decision = decisionOf(state);
  if (decision?.kind !== "act") return [];
  const { fighter } = decision;
  return firstStage(state, fighter).map((choice) => {
    const { command, draft } = choice;
    const doubted = draft && !leadsOn(state, fighter, draft) ? likeliest(state, fighter, draft) : command;
    return { choice, refusal: doubted ? commandRefusal(state, doubted) : null };
  });
}

export function choicesOf(state: TacticsState, draft?: TacticsDraft): TacticsChoice[] {
  const decision = decisionOf(state);
  switch (decision?.kind) {
    case undefined:
      return [];
    case "place":
      return [
        ...legal(
          state,
          allCells(lookupsOf(state).field).map((cell) => ({ type: "place", cell })),
        ),
      ];
    case "open":
      return [...legal(state, [{ type: "begin" }, { type: "wait" }])];
    case "push":
      return decision.cells.map((cell) => ({ command: { type: "push", cell } }));
    case "pause":
      return [{ command: { type: "resume" } }];
    case "act":
      if (draft) return [...nextStage(state, decision.fighter, draft)];
      return firstStage(state, decision.fighter).filter((choice) => isOpen(state, decision.fighter, choice));
  }
}

const isOpen = (state: TacticsState, fighter: FighterId, { draft, command }: TacticsChoice): boolean =>
  draft ? leadsOn(state, fighter, draft) : command !== undefined && !commandRefusal(state, command);

/** Ends a slot with nothing left to do, begins one that cannot wait, and places on a field of one cell. */
export function forcedCommand(state: TacticsState): TacticsCommand | undefined {
  const decision = decisionOf(state);
  if (decision?.kind === "act") {
    const { fighter } = decision;
    const canAct = firstStage(state, fighter).some(
      (choice) => choice.command?.type !== "end" && isOpen(state, fighter, choice),
    );
    return canAct ? undefined : { type: "end" };
  }
  const [only, other] = decision?.kind === "open" || decision?.kind === "place" ? choicesOf(state) : [];
  return other ? undefined : only?.command;
}
