import { Sparkles } from "lucide-react";
import { createContext, type ReactNode, use, useState } from "react";
import { bilingual } from "../../../text/language.ts";
import { useOwnCharacters } from "../../../web/characters/store.ts";
import type { PickerProps } from "../../../web/match/screens.ts";
import { Button } from "../../../web/ui/Button.tsx";
import { Segmented } from "../../../web/ui/fields.tsx";
import { useWords } from "../../../web/ui/language.ts";
import { limitedText } from "../../../web/ui/limited-text.ts";
import { actionRefusal } from "../engine/action.ts";
import { ACTIONS, type ActionCommand, MAX_CODE_LENGTH } from "../engine/commands.ts";
import type { Duel } from "../engine/game.ts";
import { ABILITIES, type Ability } from "../engine/roll.ts";
import { duelist } from "../engine/state.ts";
import { Codes } from "./Codes.tsx";
import { namedCodes, styleIn } from "./character.ts";
import { CHOICE_WORDS } from "./choice-words.ts";
import { Odds } from "./Odds.tsx";
import styles from "./Picker.module.css";

const WORDS = bilingual(
  { action: "行動", locks: (turns: number) => `変更後は${turns}ターン固定` },
  { action: "Action", locks: (turns) => `then locked for ${turns} turns` },
);

/** Ends the line under the choice. */
export const BesideOdds = createContext<ReactNode>(null);

function ActionPicker({ table, fighter, command, onChange }: PickerProps<Duel> & { readonly command: ActionCommand }) {
  const [words, shared] = [useWords(WORDS), useWords(CHOICE_WORDS)];
  const { state } = table.match;
  const current = duelist(state, fighter).ability as Ability;
  const codes = namedCodes(styleIn(useOwnCharacters(), state, fighter));
  const [typedCode, setTypedCode] = useState(
    codes.some(({ name }) => name === command.code) ? undefined : command.code,
  );
  const changed = (change: Partial<ActionCommand>): ActionCommand => {
    const { type, ability = current, code } = { ...command, ...change };
    return { type, ...(ability !== current && { ability }), ...(code && { code }) };
  };
  const allowed = (change: Partial<ActionCommand>) => actionRefusal(state, fighter, changed(change)) === null;
  const nameCode = (text: string | undefined) => {
    setTypedCode(text);
    onChange(changed({ code: text?.replace(/\p{Cc}/gu, " ").trim() }));
  };
  return (
    <>
      <div className={styles.row}>
        <Segmented
          label={words.action}
          options={ACTIONS.map((type) => ({ value: type, label: shared.actions[type], disabled: !allowed({ type }) }))}
          value={command.type}
          onChange={(type) => onChange(changed({ type }))}
        />
        <Segmented
          label={shared.ability}
          options={ABILITIES.map((ability) => ({ value: ability, label: ability, disabled: !allowed({ ability }) }))}
          value={command.ability ?? current}
          onChange={(ability) => onChange(changed({ ability }))}
        />
        <Button
          size="small"
          icon={Sparkles}
          iconOnly
          aria-pressed={typedCode !== undefined}
          onClick={() => nameCode(typedCode === undefined ? "" : undefined)}
        >
          {shared.code}
        </Button>
      </div>
      <Codes
        table={table}
        fighter={fighter}
        picked={command.code}
        onPick={(code) => {
          setTypedCode(undefined);
          onChange(changed({ code }));
        }}
      />
      {typedCode !== undefined && (
        <input
          aria-label={shared.codeLabel}
          placeholder={shared.codeLabel}
          autoComplete="off"
          value={typedCode}
          {...limitedText(MAX_CODE_LENGTH, nameCode)}
        />
      )}
      <p className={styles.note}>
        <Odds table={table} fighter={fighter} command={command} />
        {command.ability && Boolean(state.settings.abilityLock) && (
          <small>{words.locks(state.settings.abilityLock ?? 0)}</small>
        )}
        {use(BesideOdds)}
      </p>
    </>
  );
}

/** A duelist's whole decision in one row, for a post to be written around. */
export function Picker(props: PickerProps<Duel>) {
  const words = useWords(CHOICE_WORDS);
  const { table, fighter, command, onChange } = props;
  if (command.type !== "ability")
    return <ActionPicker key={`${table.match.state.turn}.${fighter}`} {...props} command={command} />;
  return (
    <>
      <div className={styles.row}>
        <Segmented
          label={words.ability}
          options={ABILITIES.map((value) => ({ value, label: value }))}
          value={command.ability}
          onChange={(ability) => onChange({ type: "ability", ability })}
        />
      </div>
      <p className={styles.note}>
        <small>{words.styles[command.ability]}</small>
        <Odds table={table} fighter={fighter} command={command} />
        {use(BesideOdds)}
      </p>
    </>
  );
}
