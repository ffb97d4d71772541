import type { FighterId } from "../../../rules/rule-set.ts";
import { bilingual } from "../../../text/language.ts";
import { nameOf } from "../../../text/rule-text.ts";
import { lookOf, type Table } from "../../../web/match/table.ts";
import { useWords } from "../../../web/ui/language.ts";
import { Avatar, lookStyle } from "../../../web/ui/look.tsx";
import { Meter } from "../../../web/ui/Meter.tsx";
import type { Opposed } from "../engine/game.ts";
import { combatant, maxHp, type OpposedState } from "../engine/state.ts";
import styles from "./FighterTile.module.css";

const WORDS = bilingual(
  {
    hp: (name: string) => `${name}のHP`,
    aim: (name: string) => `${name}を狙う`,
    parts: {
      attacker: "攻撃",
      target: "標的",
      downed: "復活?",
      out: "脱落",
      conceded: "降参",
      done: "済",
      won: "勝利",
    },
  },
  {
    hp: (name) => `${name}'s HP`,
    aim: (name) => `Aim at ${name}`,
    parts: { attacker: "Up", target: "Aim", downed: "Down", out: "Out", conceded: "Left", done: "Done", won: "Won" },
  },
);

function partOf(state: OpposedState, fighter: FighterId, aimed: boolean): keyof typeof WORDS.ja.parts | undefined {
  const { phase, outcome, downed, order, position } = state;
  const { out, conceded } = combatant(state, fighter);
  if (out !== null) return conceded ? "conceded" : "out";
  if (outcome) return outcome.winners.includes(fighter) ? "won" : undefined;
  if (downed.includes(fighter)) return "downed";
  if ("attacker" in phase && phase.attacker === fighter) return "attacker";
  if (aimed || ("target" in phase && phase.target === fighter)) return "target";
  return order.slice(0, position).includes(fighter) ? "done" : undefined;
}

interface FighterTileProps {
  readonly table: Table<Opposed>;
  readonly fighter: FighterId;
  readonly aimed: boolean;
  /** Present while the viewer may pick this fighter as a target. */
  onAim?(): void;
}

export function FighterTile({ table, fighter, aimed, onAim }: FighterTileProps) {
  const words = useWords(WORDS);
  const { state } = table.match;
  const [name, look, max] = [nameOf(state, fighter), lookOf(table, fighter), maxHp(state, fighter)];
  const { hp } = combatant(state, fighter);
  const part = partOf(state, fighter, aimed);
  return (
    <li className={styles.tile} style={lookStyle(look)} data-part={part}>
      <div className={styles.who}>
        <Avatar name={name} look={look} size={state.fighters.length > 4 ? 18 : 26} />
        <b title={name}>{name}</b>
      </div>
      <p className={styles.numbers}>
        <span>
          <b>{hp}</b>
          <span className={styles.max}>/{max}</span>
        </span>
        {part && <small>{words.parts[part]}</small>}
      </p>
      <Meter label={words.hp(name)} value={hp} max={max} />
      {onAim && <button type="button" aria-label={words.aim(name)} aria-pressed={aimed} onClick={onAim} />}
    </li>
  );
}
