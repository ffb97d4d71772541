import { ImagePlus } from "lucide-react";
import { useState } from "react";
import type { Look } from "../../match/look.ts";
import { bilingual } from "../../text/language.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { FileButton } from "./FileButton.tsx";
import { drawIcon, MAX_IMAGE_MEGABYTES } from "./icon.ts";
import styles from "./LookPicker.module.css";
import { useWords } from "./language.ts";
import { Avatar, COLOURS, lookStyle } from "./look.tsx";
import { Notice } from "./Notice.tsx";

const WORDS = bilingual(
  {
    title: (name: string) => `${name}の色とアイコン`,
    colour: (number: number) => `色${number}`,
    custom: "好きな色",
    choose: "画像を選ぶ",
    remove: "画像を外す",
    unreadable: `この画像は使えません。${MAX_IMAGE_MEGABYTES}MBまでのPNG・JPEG・WebP・GIFを選んでください。`,
    done: "決定",
  },
  {
    title: (name) => `Colour and icon for ${name}`,
    colour: (number) => `Colour ${number}`,
    custom: "Any colour",
    choose: "Choose a picture",
    remove: "Remove the picture",
    unreadable: `That picture cannot be used. Choose a PNG, JPEG, WebP or GIF of up to ${MAX_IMAGE_MEGABYTES} MB.`,
    done: "Done",
  },
);

/** A fighter's avatar, which opens the choice of colour and icon. */
export function LookPicker({ name, look, onChange }: { name: string; look: Look; onChange(look: Look): void }) {
  const words = useWords(WORDS);
  const [open, setOpen] = useState(false);
  const [unreadable, setUnreadable] = useState(false);
  const takeIcon = (file: File) =>
    drawIcon(file).then(
      (icon) => {
        setUnreadable(false);
        onChange({ ...look, icon });
      },
      () => setUnreadable(true),
    );
  return (
    <>
      <button type="button" className={styles.opener} aria-label={words.title(name)} onClick={() => setOpen(true)}>
        <Avatar name={name} look={look} size={40} />
        <ImagePlus size={18} aria-hidden />
      </button>
      {open && (
        <Dialog title={words.title(name)} onClose={() => setOpen(false)}>
          <div className="row">
            <Avatar name={name} look={look} size={64} />
            <FileButton accept="image/png,image/jpeg,image/webp,image/gif" icon={ImagePlus} onFile={takeIcon}>
              {words.choose}
            </FileButton>
            {look.icon && <Button onClick={() => onChange({ colour: look.colour })}>{words.remove}</Button>}
          </div>
          {unreadable && <Notice tone="error">{words.unreadable}</Notice>}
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
          <Button variant="primary" onClick={() => setOpen(false)}>
            {words.done}
          </Button>
        </Dialog>
      )}
    </>
  );
}
