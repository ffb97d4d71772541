import { Phrase } from "../../../../rules/phrase.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import type { Language } from "../../../../text/language.ts";
import { Cursor, spell } from "../../../../text/script/cursor.ts";
import { type Cell, formatCell, formatSquare } from "../../engine/board/cell.ts";
import { type Aim, isCell, OBJECTIVE, type TacticsCommand } from "../../engine/model/commands.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { writeModifiers } from "../sheet/write.ts";
import { ACTION_NAMES } from "../vocabulary.ts";
import { skillName, unitName } from "../working.ts";
import { OBJECTIVE_MARK } from "./parts.ts";
import { PAUSE, readCommand } from "./read-command.ts";

interface Writing {
  readonly fighter: FighterId;
  readonly state: TacticsState;
  readonly language: Language;
}

/** The `strict` form quotes every name and gives every altitude, so that no name can pass for anything else. */
function objects(command: TacticsCommand, { fighter, state, language }: Writing, strict: boolean): string {
  const named = (name: string) => (strict ? `「${name}」` : name);
  const cell = (at: Cell) => (strict ? `${formatSquare(at)}@${at.altitude}` : formatCell(at));
  const aim = (at: Aim) => {
    if (isCell(at)) return cell(at);
    return strict && at === OBJECTIVE ? OBJECTIVE_MARK : named(unitName(state, at, language));
  };
  const skill = "skill" in command ? command.skill : undefined;
  const modifiers = "modifiers" in command ? writeModifiers(command.modifiers ?? {}, language) : [];
  return [
    "cell" in command && cell(command.cell),
    "aim" in command && aim(command.aim),
    "target" in command && aim(command.target),
    "exit" in command && command.exit && cell(command.exit),
    skill !== undefined && named(skillName(state, fighter, skill, language)),
    ...(("cells" in command && command.cells?.map(cell)) || []),
    "move" in command && command.move && `${spell(ACTION_NAMES.move, language)} ${cell(command.move)}`,
    ...modifiers.map((modifier) => (strict ? modifier.replace(/ ?([-+])/, ":$1") : modifier)),
    "pause" in command && command.pause && spell(PAUSE.pause, language),
  ]
    .filter(Boolean)
    .join(" ");
}

export function writeCommand(command: TacticsCommand, writing: Writing): string {
  const [plain, strict] = [objects(command, writing, false), objects(command, writing, true)];
  const back = readCommand({ ...writing, cursor: new Cursor(Phrase.of(plain)) }, command.type);
  const readsBack = back && objects(back, writing, true) === strict;
  return `${spell(ACTION_NAMES[command.type], writing.language)} ${readsBack ? plain : strict}`.trimEnd();
}
