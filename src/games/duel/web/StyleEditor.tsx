import { Plus, Trash2 } from "lucide-react";
import { bilingual, plural } from "../../../text/language.ts";
import { type Persona, withPart } from "../../../web/characters/character.ts";
import type { PartEditorProps } from "../../../web/characters/part.ts";
import { Button } from "../../../web/ui/Button.tsx";
import { Segmented } from "../../../web/ui/fields.tsx";
import { LineField } from "../../../web/ui/LineField.tsx";
import { useWords } from "../../../web/ui/language.ts";
import { MAX_CODE_LENGTH } from "../engine/commands.ts";
import { ABILITIES } from "../engine/roll.ts";
import styles from "./Codes.module.css";
import { type Code, MAX_CODE_TEXT_LENGTH, MAX_CODES, namedCodes, type Style, styleOf } from "./character.ts";

const WORDS = bilingual(
  {
    ability: "いつもの能力",
    none: "なし",
    name: (number: number) => `ユーベルコード${number}の名前`,
    text: "詠唱や決めぜりふ（任意）",
    add: "ユーベルコードを追加",
    remove: (number: number) => `ユーベルコード${number}を削除`,
    about: "登録したユーベルコードは、行動のときにタップで選べます。判定には影響しません。",
    codes: (count: number) => `ユーベルコード${count}種`,
  },
  {
    ability: "Usual ability",
    none: "None",
    name: (number) => `Name of Übel Code ${number}`,
    text: "Its incantation or line (optional)",
    add: "Add an Übel Code",
    remove: (number) => `Delete Übel Code ${number}`,
    about: "In a duel, a tap picks one of these codes. They change no roll.",
    codes: (count) => plural(count, "Übel Code"),
  },
);

export function StyleEditor({ character, onChange }: PartEditorProps) {
  const words = useWords(WORDS);
  const style = styleOf(character);
  const { codes } = style;
  const change = (changed: Style) => onChange(withPart(character, "duel", changed));
  const setCodes = (changed: Code[]) => change({ ...style, codes: changed });
  return (
    <>
      <Segmented
        label={words.ability}
        options={[undefined, ...ABILITIES].map((value) => ({ value, label: value ?? words.none }))}
        value={style.ability}
        onChange={(ability) => change({ ...(ability && { ability }), codes })}
      />
      {codes.map((code, index) => (
        <div key={index} className={styles.edited}>
          <LineField
            label={words.name(index + 1)}
            maxLength={MAX_CODE_LENGTH}
            value={code.name}
            onChange={(name) => setCodes(codes.with(index, { ...code, name }))}
          />
          <Button variant="quiet" icon={Trash2} iconOnly onClick={() => setCodes(codes.toSpliced(index, 1))}>
            {words.remove(index + 1)}
          </Button>
          <LineField
            label={words.text}
            maxLength={MAX_CODE_TEXT_LENGTH}
            value={code.text}
            onChange={(text) => setCodes(codes.with(index, { ...code, text }))}
          />
        </div>
      ))}
      {codes.length < MAX_CODES && (
        <Button icon={Plus} onClick={() => setCodes([...codes, { name: "", text: "" }])}>
          {words.add}
        </Button>
      )}
      <p className="muted">{words.about}</p>
    </>
  );
}

export function StyleSummary({ character }: { readonly character: Persona }) {
  const words = useWords(WORDS);
  const style = styleOf(character);
  const { length } = namedCodes(style);
  const summary = [style.ability, length > 0 && words.codes(length)].filter(Boolean).join(" · ");
  return summary && <span className={`muted ${styles.summary}`}>{summary} </span>;
}
