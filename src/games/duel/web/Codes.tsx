import { Quote, Sparkles } from "lucide-react";
import { useState } from "react";
import type { FighterId } from "../../../rules/rule-set.ts";
import { bilingual } from "../../../text/language.ts";
import { useOwnCharacters } from "../../../web/characters/store.ts";
import type { Table } from "../../../web/match/table.ts";
import { Button } from "../../../web/ui/Button.tsx";
import { useWords } from "../../../web/ui/language.ts";
import type { Duel } from "../engine/game.ts";
import styles from "./Codes.module.css";
import { namedCodes, styleIn } from "./character.ts";

const WORDS = bilingual(
  { codes: "ユーベルコード", quote: "ロールに入れる", quoted: "入れました" },
  { codes: "Übel Codes", quote: "Add to the role-play", quoted: "Added" },
);

interface CodesProps {
  readonly table: Table<Duel>;
  readonly fighter: FighterId;
  readonly picked: string | undefined;
  onPick(name: string | undefined): void;
}

/** The codes of a fighter who is one of the player's own characters. A second tap takes one back. */
export function Codes({ table, fighter, picked, onPick }: CodesProps) {
  const words = useWords(WORDS);
  const codes = namedCodes(styleIn(useOwnCharacters(), table.match.state, fighter));
  const [quoted, setQuoted] = useState<string>();
  if (codes.length === 0) return null;
  const line = codes.find(({ name }) => name === picked)?.text;
  const pick = (name: string) => {
    setQuoted(undefined);
    onPick(name === picked ? undefined : name);
  };
  const quote = (text: string) => {
    setQuoted(text);
    if (table.addRoleplay) table.addRoleplay(text);
    else table.submit([{ type: "roleplay", fighter, text }]);
  };
  return (
    <fieldset aria-label={words.codes}>
      <div className={styles.codes}>
        {codes.map(({ name }, index) => (
          <Button
            key={index}
            size="small"
            variant={name === picked ? "primary" : "plain"}
            icon={Sparkles}
            aria-pressed={name === picked}
            onClick={() => pick(name)}
          >
            {name}
          </Button>
        ))}
      </div>
      {line && (
        <div className={styles.line}>
          <p className="muted">{line}</p>
          <Button size="small" icon={Quote} busy={table.busy || quoted === line} onClick={() => quote(line)}>
            {quoted === line ? words.quoted : words.quote}
          </Button>
        </div>
      )}
    </fieldset>
  );
}
