import { ImagePlus } from "lucide-react";
import { useState } from "react";
import { portraitsOf, withPortraits } from "../../match/look.ts";
import { MAX_NAME_LENGTH } from "../../rules/names.ts";
import { bilingual } from "../../text/language.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { LineField } from "./LineField.tsx";
import styles from "./LookPicker.module.css";
import { useWords } from "./language.ts";
import { Avatar, COLOURS, lookStyle } from "./look.tsx";
import { type LookProps, PortraitEditor } from "./PortraitEditor.tsx";

const WORDS = bilingual(
  {
    heading: (name: string) => `${name}の色とアイコン`,
    title: "称号（任意）",
    colour: (number: number) => `色${number}`,
    custom: "好きな色",
    done: "決定",
  },
  {
    heading: (name) => `Colour and icon for ${name}`,
    title: "Title (optional)",
    colour: (number) => `Colour ${number}`,
    custom: "Any colour",
    done: "Done",
  },
);

/** A title, portraits and a colour. */
export function LookEditor({ name, look, onChange }: LookProps) {
  const words = useWords(WORDS);
  return (
    <>
      <LineField
        label={words.title}
        maxLength={MAX_NAME_LENGTH}
        value={look.title ?? ""}
        onChange={(title) => onChange(withPortraits({ ...look, title }, portraitsOf(look)))}
      />
      <PortraitEditor name={name} look={look} onChange={onChange} />
      <div className={styles.swatches}>
        {COLOURS.map((colour, index) => (
          <button
            key={colour}
            type="button"
            style={lookStyle({ colour })}
            aria-label={words.colour(index + 1)}
            aria-pressed={colour === look.colour}
            onClick={() => onChange({ ...look, colour })}
          />
        ))}
      </div>
      <label className="row">
        <input
          type="color"
          value={look.colour}
          onChange={({ target }) => onChange({ ...look, colour: target.value })}
        />
        {words.custom}
      </label>
    </>
  );
}

/** A fighter's avatar, which opens the editor of their look. */
export function LookPicker({ name, look, onChange }: LookProps) {
  const words = useWords(WORDS);
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={styles.opener} aria-label={words.heading(name)} onClick={() => setOpen(true)}>
        <Avatar name={name} look={look} size={40} />
        <ImagePlus size={18} aria-hidden />
      </button>
      {open && (
        <Dialog title={words.heading(name)} onClose={() => setOpen(false)}>
          <LookEditor name={name} look={look} onChange={onChange} />
          <Button variant="primary" onClick={() => setOpen(false)}>
            {words.done}
          </Button>
        </Dialog>
      )}
    </>
  );
}
