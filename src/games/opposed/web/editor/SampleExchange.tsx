import { Dices } from "lucide-react";
import { useState } from "react";
import type { Dice } from "../../../../dice/dice.ts";
import { pickOne } from "../../../../dice/random.ts";
import { fold } from "../../../../rules/phrase.ts";
import { readRoll } from "../../../../text/dice/read-dice.ts";
import { bilingual } from "../../../../text/language.ts";
import { browserRandom } from "../../../../web/companion/session.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { TextField } from "../../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { allRolls } from "../../engine/exchange.ts";
import { settingsOfShape } from "../../engine/presets.ts";
import type { OpposedSettings } from "../../engine/settings.ts";
import { opposedNotation, writeDice } from "../../text/notation.ts";
import { describeSample } from "../../text/sample.ts";
import styles from "./editor.module.css";

const WORDS = bilingual(
  {
    rolls: { attack: "攻撃の出目", defense: "防御の出目", damage: "ダメージの出目" },
    roll: "振ってみる",
    title: "やってみる",
  },
  { rolls: { attack: "Attack roll", defense: "Defence roll", damage: "Damage roll" }, roll: "Roll", title: "Try it" },
);

/** One attack under the rule, with dice that can be changed. */
export function SampleExchange({ settings }: { readonly settings: OpposedSettings }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  // Two digits read as a d100 and as a pair alike, so they outlast a change of dice.
  const [typed, setTyped] = useState({ attack: "91", defense: "40", damage: "55" });
  const kinds = (["attack", "defense", "damage"] as const).filter(
    (kind) => ({ attack: true, defense: settings.defense, damage: settings.damage === "roll" })[kind],
  );
  const read = (kind: keyof typeof typed) => readRoll(fold(typed[kind]), opposedNotation.diceShape(settings));
  const dice: Partial<Record<keyof typeof typed, Dice>> = {};
  const fields = kinds.map((kind) => {
    const roll = read(kind);
    if (roll.ok) dice[kind] = roll.value;
    return (
      <TextField
        key={kind}
        label={words.rolls[kind]}
        inputMode="numeric"
        maxLength={20}
        error={roll.ok || typed[kind] === "" ? undefined : roll.refusal.message[language]}
        value={typed[kind]}
        onChange={(text) => setTyped({ ...typed, [kind]: text })}
      />
    );
  });
  const { attack, defense, damage } = dice;
  const [verdict, ...working] =
    attack && kinds.every((kind) => dice[kind]) ? describeSample(settings, { attack, defense, damage }, language) : [];
  const any = () => writeDice(pickOne(allRolls(settings), browserRandom));
  return (
    <>
      <div className="columns">{fields}</div>
      <div className={styles.sample} aria-live="polite">
        <b>{verdict ?? "…"}</b>
        {working.map((line, at) => (
          <p key={at} className="muted">
            {line}
          </p>
        ))}
      </div>
      <Button icon={Dices} onClick={() => setTyped({ attack: any(), defense: any(), damage: any() })}>
        {words.roll}
      </Button>
    </>
  );
}

/** The rules page describes this shape. */
const PAGE_RULE = settingsOfShape("counter", ["1", "2"]);

export function RuleExercise({ section }: { readonly section: string }) {
  const words = useWords(WORDS);
  if (section !== "bands") return null;
  return (
    <>
      <h3>{words.title}</h3>
      <SampleExchange settings={PAGE_RULE} />
    </>
  );
}
