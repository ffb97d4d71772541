import { Lock } from "lucide-react";
import type { FighterId } from "../../../rules/rule-set.ts";
import { bilingual, plural } from "../../../text/language.ts";
import { nameOf } from "../../../text/rule-text.ts";
import { lookOf, type Table } from "../../../web/match/table.ts";
import { useWords } from "../../../web/ui/language.ts";
import { Avatar, lookStyle } from "../../../web/ui/look.tsx";
import { Meter } from "../../../web/ui/Meter.tsx";
import { Badge } from "../../../web/ui/Notice.tsx";
import type { Duel } from "../engine/game.ts";
import { duelist, lockLeft, maxHp } from "../engine/state.ts";
import { hpAfterTurn } from "../text/tally.ts";
import styles from "./Corner.module.css";
import { DicePair } from "./Dice.tsx";
import { latestRolls, type ShownRoll } from "./latest-rolls.ts";

const WORDS = bilingual(
  {
    hp: (name: string) => `${name}のHP`,
    order: ["先攻", "後攻"],
    winner: "勝利",
    lock: (turns: number) => `あと${turns}ターン固定`,
    lockShort: (turns: number) => `あと${turns}`,
    due: "ターン終了時",
    initiative: (value: number) => `先攻判定 ${value}`,
    damage: (amount: number) => `${amount}ダメージ`,
    healed: (amount: number) => `${amount}回復`,
    miss: "外れ",
    critical: "クリティカル",
    survival: ["凌駕 失敗", "凌駕 成功"],
    earlier: "直前",
  },
  {
    hp: (name) => `${name}'s HP`,
    order: ["First", "Second"],
    winner: "Winner",
    lock: (turns) => `locked for ${plural(turns, "turn")}`,
    lockShort: (turns) => `${turns} left`,
    due: "at the turn's end",
    initiative: (value) => `Initiative ${value}`,
    damage: (amount) => `${amount} damage`,
    healed: (amount) => `Heals ${amount}`,
    miss: "Miss",
    critical: "Critical",
    survival: ["Falls", "Survives"],
    earlier: "Before",
  },
);

function resultOf(event: ShownRoll["event"], words: typeof WORDS.ja) {
  switch (event.type) {
    case "initiative-rolled":
      return { text: words.initiative(event.value), tone: "plain", critical: false };
    case "attacked": {
      const { hit, damage, critical } = event.strike;
      return { text: hit ? words.damage(damage) : words.miss, tone: hit ? "hit" : "miss", critical };
    }
    case "healed":
      return { text: words.healed(event.healing.amount), tone: "heal", critical: event.healing.critical };
    case "survival-rolled":
      return { text: words.survival[Number(event.survived)], tone: event.survived ? "heal" : "miss", critical: false };
  }
}

function LastRoll({ event }: ShownRoll) {
  const words = useWords(WORDS);
  const { text, tone, critical } = resultOf(event, words);
  return (
    <>
      <DicePair pair={event.pair} strike={event.type === "attacked" ? event.strike : undefined} />
      <p className={styles.result} data-tone={tone}>
        {critical && <small>{words.critical}</small>}
        {text}
      </p>
    </>
  );
}

function EarlierRoll({ event }: ShownRoll) {
  const words = useWords(WORDS);
  const { text, tone } = resultOf(event, words);
  return (
    <p>
      {words.earlier} [{event.pair.join(",")}]{" "}
      <b className={styles.result} data-tone={tone}>
        {text}
      </b>
    </p>
  );
}

/** One duelist: their HP, their ability and its lock, and their latest rolls. */
export function Corner({ table, fighter }: { readonly table: Table<Duel>; readonly fighter: FighterId }) {
  const words = useWords(WORDS);
  const { state } = table.match;
  const { hp, ability } = duelist(state, fighter);
  const [name, look, max] = [nameOf(state, fighter), lookOf(table, fighter), maxHp(state, fighter)];
  const rolls = latestRolls(table.match, fighter);
  const roll = rolls.at(-1);
  const due = hpAfterTurn(state, fighter);
  const waitsToAct =
    "fighter" in state.phase &&
    state.phase.fighter === fighter &&
    state.phase.type !== "ability" &&
    state.first !== fighter;
  const lock = state.outcome ? 0 : lockLeft(state, fighter);
  return (
    <div className={`card ${styles.corner}`} style={lookStyle(look)}>
      <div className={styles.who}>
        <Avatar name={name} look={look} size={28} />
        <b title={name}>{name}</b>
        <span className={styles.standing}>
          {state.outcome?.winners.includes(fighter) && <Badge tone="warning">{words.winner}</Badge>}
          {!state.outcome && state.first !== null && <Badge>{words.order[Number(state.first !== fighter)]}</Badge>}
        </span>
      </div>
      <div className={styles.numbers}>
        <p className={styles.hp}>
          <b>{hp}</b>
          {due === undefined ? `/${max}` : <span data-rising={due > hp}>→{due}</span>}
          {due !== undefined && <span className="visually-hidden">{words.due}</span>}
        </p>
        {ability && (
          <p className={styles.ability}>
            <b>{ability}</b>
            {lock > 0 && lock < Infinity && (
              <small role="img" aria-label={words.lock(lock)} title={words.lock(lock)}>
                <Lock size={11} aria-hidden />
                {words.lockShort(lock)}
              </small>
            )}
          </p>
        )}
      </div>
      <Meter label={words.hp(name)} value={hp} max={max} due={due} />
      <div className={styles.roll} data-past={waitsToAct}>
        {roll && (
          <div className={styles.earlier}>
            {rolls.slice(0, -1).map((earlier) => (
              <EarlierRoll key={earlier.index} {...earlier} />
            ))}
          </div>
        )}
        {roll && <LastRoll key={roll.index} {...roll} />}
      </div>
    </div>
  );
}
