import { Sparkles, Swords } from "lucide-react";
import { useState } from "react";
import { MAX_NAME_LENGTH } from "../../../rules/names.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { bilingual } from "../../../text/language.ts";
import { nameOf } from "../../../text/rule-text.ts";
import type { PickerProps } from "../../../web/match/screens.ts";
import type { Table } from "../../../web/match/table.ts";
import { Button } from "../../../web/ui/Button.tsx";
import { Select, TextField } from "../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../web/ui/language.ts";
import { Fold } from "../../../web/ui/Page.tsx";
import { attackOdds } from "../analysis/odds.ts";
import { type Opposed, type OpposedCommand, opposedCommandSchema } from "../engine/game.ts";
import { combatant, standing } from "../engine/state.ts";
import { describeOdds } from "../text/odds.ts";
import styles from "./Attack.module.css";

const WORDS = bilingual(
  {
    pick: "狙う相手を、上の一覧から選んでください。",
    target: "狙う相手",
    attack: (name: string) => `${name}に攻撃`,
    nameIt: "技の名前を付ける",
    code: "技の名前",
    codeHint: "ロール用です。判定には影響しません。",
  },
  {
    pick: "Pick a target from the fighters above.",
    target: "Target",
    attack: (name) => `Attack ${name}`,
    nameIt: "Name the move",
    code: "The move's name",
    codeHint: "For the story. It changes no roll.",
  },
);

interface AttackProps {
  readonly table: Table<Opposed>;
  readonly fighter: FighterId;
  readonly target: FighterId | undefined;
}

function attackOn(target: FighterId | undefined, typedCode = ""): OpposedCommand {
  const code = opposedCommandSchema.shape.code.safeParse(typedCode.replace(/\p{Cc}/gu, " ").trim()).data;
  return { type: "attack", target, ...(code && { code }) };
}

function Odds({ table, fighter, target }: AttackProps) {
  const language = useLanguage();
  if (!table.odds || target === undefined) return null;
  return <small>{describeOdds(attackOdds(table.match.state, fighter, target), language)}</small>;
}

/** The attack on whoever was picked on the stage. */
export function Attack({ table, fighter, target }: AttackProps) {
  const words = useWords(WORDS);
  const [code, setCode] = useState("");
  return (
    <>
      {target === undefined ? (
        <p className={styles.pick}>{words.pick}</p>
      ) : (
        <Button
          variant="primary"
          className={styles.attack}
          busy={table.busy}
          onClick={() => table.submit([{ type: "command", fighter, command: attackOn(target, code) }])}
        >
          <b>
            <Swords size={20} aria-hidden />
            {words.attack(nameOf(table.match.state, target))}
          </b>
          <Odds table={table} fighter={fighter} target={target} />
        </Button>
      )}
      <Fold title={words.nameIt}>
        <TextField
          label={words.code}
          hint={words.codeHint}
          maxLength={MAX_NAME_LENGTH}
          value={code}
          onChange={setCode}
        />
      </Fold>
    </>
  );
}

function AttackPicker({ table, fighter, command, onChange }: PickerProps<Opposed>) {
  const words = useWords(WORDS);
  const { state } = table.match;
  const [code, setCode] = useState(command.code);
  const targets = standing(state, fighter);
  const target = command.target ?? targets[0];
  const nameCode = (text: string | undefined) => {
    setCode(text);
    onChange(attackOn(target, text));
  };
  return (
    <>
      <div className={styles.row}>
        {targets.length > 1 ? (
          <Select<FighterId | undefined>
            label={words.target}
            options={targets.map((value) => ({
              value,
              label: `${nameOf(state, value)}  HP ${combatant(state, value).hp}`,
            }))}
            value={target}
            onChange={(chosen) => onChange(attackOn(chosen, code))}
          />
        ) : (
          <b>{target !== undefined && words.attack(nameOf(state, target))}</b>
        )}
        <Button
          size="small"
          icon={Sparkles}
          iconOnly
          aria-pressed={code !== undefined}
          onClick={() => nameCode(code === undefined ? "" : undefined)}
        >
          {words.nameIt}
        </Button>
      </div>
      {code !== undefined && (
        <TextField label={words.code} maxLength={MAX_NAME_LENGTH} value={code} onChange={nameCode} />
      )}
      <Odds table={table} fighter={fighter} target={target} />
    </>
  );
}

/** The same decision, for a post to be written around. */
export const Picker = (props: PickerProps<Opposed>) => (
  <AttackPicker key={`${props.table.match.state.turn}.${props.fighter}`} {...props} />
);
