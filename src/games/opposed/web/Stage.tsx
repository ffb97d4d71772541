import { BookOpen } from "lucide-react";
import { use, useState } from "react";
import type { FighterId } from "../../../rules/rule-set.ts";
import { bilingual } from "../../../text/language.ts";
import { ShowRule } from "../../../web/match/LogLines.tsx";
import { Prompt, PromptExtras } from "../../../web/match/Prompt.tsx";
import type { Table } from "../../../web/match/table.ts";
import { Button } from "../../../web/ui/Button.tsx";
import { useWords } from "../../../web/ui/language.ts";
import type { Opposed } from "../engine/game.ts";
import { standing } from "../engine/state.ts";
import { Attack } from "./Attack.tsx";
import { TypedDice } from "./Dice.tsx";
import { FighterTile } from "./FighterTile.tsx";
import { LatestAttacks } from "./LatestAttacks.tsx";
import styles from "./Stage.module.css";

const WORDS = bilingual(
  {
    arena: "戦況",
    opening: "開始前",
    turn: (turn: number, cap: number | null) => `第${turn}ターン${cap ? ` / ${cap}` : ""}`,
    reversed: "逆順",
    rules: "ルール",
  },
  {
    arena: "The fighters",
    opening: "Opening",
    turn: (turn, cap) => `Turn ${turn}${cap ? ` of ${cap}` : ""}`,
    reversed: "in reverse",
    rules: "Rules",
  },
);

export function Stage({ table }: { readonly table: Table<Opposed> }) {
  const words = useWords(WORDS);
  const [extras, showRule] = [use(PromptExtras), use(ShowRule)];
  const { state } = table.match;
  const { phase, turn, settings, order, downed, fighters } = state;
  const slot = `${turn}.${state.position}`;
  const [aim, setAim] = useState<{ slot: string; target: FighterId }>();

  // Beside a forum, the choice is made in the post that takes the prompt's place.
  const isAsked = phase.type === "choice" && downed.length === 0 && !extras.instead && !extras.previewing;
  const attacker = isAsked && table.controls(phase.attacker) ? phase.attacker : undefined;
  const targets = attacker === undefined ? [] : standing(state, attacker);
  const aimed = targets.find((each) => aim?.slot === slot && each === aim.target);
  // They stand in the order of turn 1 and stay there, so that a target never moves under the thumb.
  const isReversed = settings.order === "reversing" && turn % 2 === 0;
  const lineup = order.length === 0 ? [...fighters.keys()] : isReversed ? order.toReversed() : order;
  return (
    <>
      <section className={styles.arena} aria-label={words.arena}>
        <div className={styles.turn}>
          <p>{phase.type === "initiative" ? words.opening : words.turn(turn, settings.turnCap)}</p>
          {isReversed && <small>{words.reversed}</small>}
          {showRule && (
            <Button size="small" variant="quiet" icon={BookOpen} onClick={() => showRule("all")}>
              {words.rules}
            </Button>
          )}
        </div>
        <ol className={`plain-list ${styles.fighters}`} data-crowd={fighters.length > 4 || fighters.length === 3}>
          {lineup.map((fighter) => (
            <FighterTile
              key={fighter}
              table={table}
              fighter={fighter}
              aimed={fighter === aimed}
              onAim={
                targets.length > 1 && targets.includes(fighter) ? () => setAim({ slot, target: fighter }) : undefined
              }
            />
          ))}
        </ol>
      </section>
      <LatestAttacks table={table} />
      <Prompt table={table} TypedDice={TypedDice}>
        {attacker !== undefined && (
          <Attack key={slot} table={table} fighter={attacker} target={targets.length === 1 ? targets[0] : aimed} />
        )}
      </Prompt>
    </>
  );
}
