import { formatCell, parseCell } from "../../../src/games/tactics/engine/board/cell.ts";
import { statOf } from "../../../src/games/tactics/engine/model/fighter.ts";
import { fieldOf } from "../../../src/games/tactics/engine/model/settings.ts";
import { tactics } from "../../../src/games/tactics/index.ts";
import { unwrap } from "../../../src/rules/result.ts";
import { step } from "../../../src/rules/step.ts";

export const at = parseCell;
export const skill = (data = {}) => ({ name: "技", kind: "physical", range: 0, ...data });
export const traits = (...ids) => [{ kind: "trait", traits: ids.map((id) => (id.id ? id : { id })) }];

/** With every die at 50, one of these beats another by 60, so 命中度 is 110: a clean hit for 200. */
const PLAIN_STATS = { hp: 1000, ap: 200, physical: 200, accuracy: 60, mobility: 4 };

function sheetFrom({ at: _cell, side, skills = [], sources, normalRange, ...stats }, index) {
  return {
    name: `fighter ${index}`,
    side,
    stats: { ...PLAIN_STATS, ...stats },
    skills: skills.map((data, place) => skill({ name: `skill ${place}`, ...data })),
    sources,
    normalRange,
  };
}

/** Drives the referee from decision to decision. Fighters act in listed order, and a die that is not given is 50. */
class Arena {
  state;
  /** The events and the rolls of the latest call. */
  events = [];
  asked = [];

  constructor(state) {
    this.state = state;
  }

  get request() {
    return tactics.requests(this.state)[0];
  }

  /** `dice` has, for each kind of roll, one face or the faces in order. Every one of them must be used. */
  run(inputs, dice = {}) {
    this.events = [];
    this.asked = [];
    const left = new Map(Object.entries(dice).map(([kind, faces]) => [kind, [faces].flat()]));
    const apply = (input) => {
      const { state, events } = unwrap(step(tactics, this.state, input));
      this.state = state;
      this.events.push(...events);
    };
    for (const input of inputs) {
      const made = input();
      if (made) apply(made);
      for (let roll = this.request; roll?.type === "roll"; roll = this.request) {
        this.asked.push(roll);
        const [face = 50] = left.get(roll.kind)?.splice(0, 1) ?? [];
        apply({ type: "roll", fighter: roll.fighter, kind: roll.kind, dice: face === null ? null : [face] });
      }
    }
    const unused = [...left].filter(([, faces]) => faces.length > 0);
    if (unused.length > 0) throw new Error(`Unused dice: ${JSON.stringify(unused)}`);
    return this;
  }

  #input = (command) => ({ type: "command", fighter: this.request.fighter, command });
  #opens = (command) => this.request.kind === "open" && command.type !== "wait" && command.type !== "begin";

  /** Plays a command for whoever is to decide, beginning their slot first if need be. */
  play(command, dice) {
    return this.run([() => this.#opens(command) && this.#input({ type: "begin" }), () => this.#input(command)], dice);
  }

  /** Why the command is refused, or null if it is not. It is not played. */
  refusal(command) {
    const trial = new Arena(this.state);
    if (this.#opens(command)) trial.begin();
    return step(tactics, trial.state, this.#input(command)).refusal ?? null;
  }

  begin = (dice) => this.play({ type: "begin" }, dice);
  wait = () => this.play({ type: "wait" });
  end = (dice) => this.play({ type: "end" }, dice);
  move = (cell) => this.play({ type: "move", cell: at(cell) });
  attack = (aim, dice) => this.play({ type: "attack", aim }, dice);
  /** Attacks with the fighter's first skill. */
  strike = (aim, dice) => this.play({ type: "attack", aim, skill: 0 }, dice);
  use = (aim, index = 0, dice = {}) => this.play({ type: "use", aim, skill: index }, dice);
  adjust = (fighter, change) => this.run([() => ({ type: "adjust", adjustment: { fighter, ...change }, reason: "" })]);
  put = (fighter, cell) => this.adjust(fighter, { field: "cell", value: at(cell) });
  concede = (fighter) => this.run([() => ({ type: "concede", fighter })]);

  afflict(fighter, ...statuses) {
    for (const status of statuses) this.adjust(fighter, { field: "status", status, present: true });
    return this;
  }

  /** Ends every slot up to the start of this turn. */
  skipTo(turn) {
    while (this.state.turn < turn && !this.state.outcome) {
      if (this.request.kind === "open") this.begin();
      if (this.request?.kind === "act") this.end();
    }
    return this;
  }

  get hp() {
    return this.state.fighters.map(({ hp }) => hp);
  }

  get kinds() {
    return this.asked.map(({ kind }) => kind);
  }

  ap = (fighter) => this.state.fighters[fighter].ap;
  cell = (fighter) => formatCell(this.state.fighters[fighter].cell);
  statuses = (fighter) => this.state.fighters[fighter].statuses.map(({ status }) => status);
  stat = (fighter, stat) => statOf(this.state, fighter, stat).total;
  event = (type) => this.events.find((event) => event.type === type);
  roll = (kind) => this.asked.find((roll) => roll.kind === kind);
  choices = (draft) => tactics.choices(this.state, draft);

  /** One altitude of the field, with `#` on these cells. */
  map(cells, altitude = 0) {
    const { rows, columns } = fieldOf(this.state.settings);
    const marked = new Set(cells.map(formatCell));
    const mark = (row, column) => (marked.has(formatCell({ row, column, altitude })) ? "#" : ".");
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_cell, column) => mark(row, column)).join(" "),
    );
  }
}

export const drawn = (picture) =>
  picture
    .trim()
    .split("\n")
    .map((line) => line.trim());

/** A match after its 先制判定, before anyone is placed. */
export function unplaced(fighters, settings = {}, dice = {}) {
  const { state } = tactics.start(tactics.settingsSchema.parse({ ...settings, fighters: fighters.map(sheetFrom) }));
  return new Arena(state).run([() => null], dice);
}

/** A match as its first slot opens. Each fighter is a few changes to a plain sheet, and stands on `at`, or A0. */
export function arena(fighters, settings = {}, dice = {}) {
  const match = unplaced(fighters, settings);
  for (const placed of fighters.keys()) {
    const cell = { ...at(fighters[match.request.fighter].at ?? "A0"), altitude: 0 };
    match.play({ type: "place", cell }, placed === fighters.length - 1 ? dice : {});
  }
  for (const [id, fighter] of fighters.entries()) if (fighter.at?.includes("@")) match.put(id, fighter.at);
  return match;
}
