import { HeartPulse, Swords } from "lucide-react";
import { useState } from "react";
import type { FighterId } from "../../../rules/rule-set.ts";
import { bilingual } from "../../../text/language.ts";
import { describeRefusal } from "../../../text/refusals.ts";
import { useOwnCharacters } from "../../../web/characters/store.ts";
import type { Table } from "../../../web/match/table.ts";
import { Button } from "../../../web/ui/Button.tsx";
import { Segmented, TextField } from "../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../web/ui/language.ts";
import { Fold } from "../../../web/ui/Page.tsx";
import { actionRefusal } from "../engine/action.ts";
import { ACTIONS, type ActionCommand, type DuelCommand, MAX_CODE_LENGTH } from "../engine/commands.ts";
import type { Duel } from "../engine/game.ts";
import { ABILITIES, type Ability } from "../engine/roll.ts";
import { duelist, healsLeft } from "../engine/state.ts";
import styles from "./Choices.module.css";
import { Codes } from "./Codes.tsx";
import { styleIn } from "./character.ts";
import { CHOICE_WORDS } from "./choice-words.ts";
import { Odds } from "./Odds.tsx";

const WORDS = bilingual(
  {
    changing: (turns: number) => `変更すると、このターンを含めて${turns}ターン固定されます。`,
    codeHint: "ロール用です。判定には影響しません。",
    usual: "いつもの能力",
    left: (uses: number) => `残り${uses}回`,
  },
  {
    changing: (turns) => `A change is locked for ${turns} turns, this one included.`,
    codeHint: "For the story. It changes no roll.",
    usual: "Their usual",
    left: (uses) => `${uses} left`,
  },
);

interface ChoicesProps {
  readonly table: Table<Duel>;
  readonly fighter: FighterId;
}

function OpeningChoices({ table, fighter }: ChoicesProps) {
  const words = { ...useWords(CHOICE_WORDS), ...useWords(WORDS) };
  const usual = styleIn(useOwnCharacters(), table.match.state, fighter).ability;
  return (
    <div className={styles.choices}>
      {ABILITIES.map((ability) => {
        const command: DuelCommand = { type: "ability", ability };
        return (
          <Button
            key={ability}
            variant={ability === usual ? "primary" : "plain"}
            busy={table.busy}
            onClick={() => table.submit([{ type: "command", fighter, command }])}
          >
            <b>{ability}</b>
            <small>{ability === usual ? words.usual : words.styles[ability]}</small>
            <Odds table={table} fighter={fighter} command={command} />
          </Button>
        );
      })}
    </div>
  );
}

function ActionChoices({ table, fighter, current }: ChoicesProps & { readonly current: Ability }) {
  const words = { ...useWords(CHOICE_WORDS), ...useWords(WORDS) };
  const language = useLanguage();
  const { match } = table;
  const { state } = match;
  const [ability, setAbility] = useState(current);
  const [typedCode, setCode] = useState("");
  const code = typedCode.replace(/\p{Cc}/gu, " ").trim();
  const whyNot = (action: ActionCommand) => {
    const refusal = actionRefusal(state, fighter, action);
    return refusal && describeRefusal(match, refusal, language);
  };
  const locked = whyNot({ type: "attack", ability: ABILITIES.find((other) => other !== current) });
  const heals = healsLeft(state, fighter);
  return (
    <>
      {!locked && (
        <Segmented
          label={words.ability}
          hint={ability !== current && words.changing(state.settings.abilityLock ?? 0)}
          options={ABILITIES.map((value) => ({ value, label: value }))}
          value={ability}
          onChange={setAbility}
        />
      )}
      <Codes table={table} fighter={fighter} picked={code} onPick={(name = "") => setCode(name)} />
      <div className={styles.choices}>
        {ACTIONS.map((type) => {
          const command: ActionCommand = { type, ...(ability !== current && { ability }), ...(code && { code }) };
          const refusal = whyNot(command);
          const Icon = type === "attack" ? Swords : HeartPulse;
          return (
            <Button
              key={type}
              variant={type === "attack" ? "primary" : "plain"}
              disabled={refusal !== null}
              busy={table.busy}
              onClick={() => table.submit([{ type: "command", fighter, command }])}
            >
              <b>
                <Icon size={20} aria-hidden />
                {words.actions[type]}
              </b>
              {refusal ? <small>{refusal}</small> : <Odds table={table} fighter={fighter} command={command} />}
              {type === "heal" && !refusal && heals < Infinity && <small>{words.left(heals)}</small>}
            </Button>
          );
        })}
      </div>
      {locked && <p className="muted">{locked}</p>}
      <Fold title={words.code}>
        <TextField
          label={words.codeLabel}
          hint={words.codeHint}
          maxLength={MAX_CODE_LENGTH}
          value={typedCode}
          onChange={setCode}
        />
      </Fold>
    </>
  );
}

export function Choices(props: ChoicesProps) {
  const { ability } = duelist(props.table.match.state, props.fighter);
  return ability ? <ActionChoices {...props} current={ability} /> : <OpeningChoices {...props} />;
}
