import { Dices } from "lucide-react";
import { useState } from "react";
import { pickOne } from "../../../dice/random.ts";
import { bilingual } from "../../../text/language.ts";
import { browserRandom } from "../../../web/companion/session.ts";
import { Button } from "../../../web/ui/Button.tsx";
import { useLanguage, useWords } from "../../../web/ui/language.ts";
import { ALL_PAIRS, type Pair } from "../engine/roll.ts";
import { EXERCISES, type Exercise, workRoll } from "../text/worked-rolls.ts";
import { DicePair } from "./Dice.tsx";
import styles from "./RuleExercise.module.css";

const WORDS = bilingual(
  { title: "やってみる", roll: "振ってみる", examples: "出目の例" },
  { title: "Try it", roll: "Roll", examples: "Example rolls" },
);

function WorkedRoll({ exercise }: { readonly exercise: Exercise }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [{ pair, throws }, setRoll] = useState({ pair: exercise.examples[0], throws: 0 });
  const show = (next: Pair) => setRoll({ pair: next, throws: throws + 1 });
  return (
    <div className={styles.exercise}>
      <h3>{words.title}</h3>
      <p>{exercise.situation[language]}</p>
      <fieldset className={styles.rolls} aria-label={words.examples}>
        {exercise.examples.map((example) => (
          <Button key={`${example}`} size="small" aria-pressed={example === pair} onClick={() => show(example)}>
            [{example.join(",")}]
          </Button>
        ))}
      </fieldset>
      <Button variant="primary" icon={Dices} onClick={() => show(pickOne(ALL_PAIRS, browserRandom))}>
        {words.roll}
      </Button>
      <ul className={`plain-list ${styles.results}`} aria-live="polite">
        {workRoll(exercise, pair, language).map(({ event, line }, at) => (
          <li key={at}>
            <span aria-hidden>
              {"pair" in event && (
                <DicePair
                  key={event.pair === pair ? throws : "given"}
                  pair={event.pair}
                  strike={event.type === "attacked" ? event.strike : undefined}
                />
              )}
            </span>
            <p>
              <b>{line.text}</b>
              {line.working && <small>{line.working}</small>}
            </p>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function RuleExercise({ section }: { readonly section: string }) {
  const exercise = EXERCISES[section];
  return exercise && <WorkedRoll exercise={exercise} />;
}
