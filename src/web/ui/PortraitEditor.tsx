import { ArrowUpToLine, ImagePlus, Trash2 } from "lucide-react";
import { useLayoutEffect, useRef, useState } from "react";
import {
  type Look,
  MAX_CREDIT_LENGTH,
  MAX_PORTRAITS,
  type Portrait,
  portraitsOf,
  withPortraits,
} from "../../match/look.ts";
import { bilingual } from "../../text/language.ts";
import { Button } from "./Button.tsx";
import { FileButton } from "./FileButton.tsx";
import { drawIcon, MAX_IMAGE_MEGABYTES } from "./icon.ts";
import { LineField } from "./LineField.tsx";
import styles from "./LookPicker.module.css";
import { useWords } from "./language.ts";
import { Avatar } from "./look.tsx";
import { Notice } from "./Notice.tsx";

const WORDS = bilingual(
  {
    choose: "画像を選ぶ",
    add: "表情を追加",
    about: `手持ちの画像を${MAX_PORTRAITS}枚まで。投稿ごとに選べます。縦長の絵は上の部分を使います。`,
    portrait: (number: number) => (number === 1 ? "いつものアイコン" : `アイコン${number}`),
    credit: "絵師さんのクレジット",
    promote: "いつものアイコンにする",
    remove: "画像を外す",
    full: `画像は${MAX_PORTRAITS}枚までです。入れ替えるには、どれかを外してください。`,
    unreadable: `この画像は使えません。${MAX_IMAGE_MEGABYTES}MBまでのPNG・JPEG・WebP・GIFを選んでください。`,
  },
  {
    choose: "Choose pictures",
    add: "Add a portrait",
    about: `Up to ${MAX_PORTRAITS} pictures of your own, for each post to pick from. A tall one is cut to its top.`,
    portrait: (number) => (number === 1 ? "Usual portrait" : `Portrait ${number}`),
    credit: "Artist's credit",
    promote: "Make it the usual one",
    remove: "Remove the picture",
    full: `There is room for ${MAX_PORTRAITS} pictures. Remove one to add another.`,
    unreadable: `That picture cannot be used. Choose a PNG, JPEG, WebP or GIF of up to ${MAX_IMAGE_MEGABYTES} MB.`,
  },
);

export interface LookProps {
  readonly name: string;
  readonly look: Look;
  onChange(look: Look): void;
}

export function PortraitEditor(props: LookProps) {
  const { name, look, onChange } = props;
  const words = useWords(WORDS);
  const [trouble, setTrouble] = useState<{ file: string; cause: "full" | "unreadable" }>();
  const portraits = portraitsOf(look);
  const change = (changed: readonly Portrait[]) => onChange(withPortraits(look, changed));

  // Whatever is typed while the pictures are being drawn must not be undone by their arrival.
  const latest = useRef(props);
  useLayoutEffect(() => {
    latest.current = props;
  });
  async function add(files: readonly File[]) {
    setTrouble(undefined);
    const drawn: Portrait[] = [];
    for (const file of files) {
      const full = portraitsOf(latest.current.look).length + drawn.length >= MAX_PORTRAITS;
      const image = full ? undefined : await drawIcon(file).catch(() => undefined);
      if (image) drawn.push({ image });
      else setTrouble({ file: file.name, cause: full ? "full" : "unreadable" });
    }
    const { look: now, onChange: report } = latest.current;
    if (drawn.length > 0) report(withPortraits(now, [...portraitsOf(now), ...drawn].slice(0, MAX_PORTRAITS)));
  }

  return (
    <>
      {portraits.map((portrait, index) => (
        <fieldset key={index} className={styles.portrait} aria-label={words.portrait(index + 1)}>
          <Avatar name={name} look={{ colour: look.colour, icon: portrait.image }} size={64} />
          <div className={styles.caption}>
            <b>{words.portrait(index + 1)}</b>
            {index > 0 && (
              <Button
                variant="quiet"
                size="small"
                icon={ArrowUpToLine}
                iconOnly
                onClick={() => change([portrait, ...portraits.toSpliced(index, 1)])}
              >
                {words.promote}
              </Button>
            )}
            <Button
              variant="quiet"
              size="small"
              icon={Trash2}
              iconOnly
              onClick={() => change(portraits.toSpliced(index, 1))}
            >
              {words.remove}
            </Button>
          </div>
          <LineField
            label={words.credit}
            placeholder={words.credit}
            maxLength={MAX_CREDIT_LENGTH}
            value={portrait.credit ?? ""}
            onChange={(credit) => change(portraits.with(index, { image: portrait.image, ...(credit && { credit }) }))}
          />
        </fieldset>
      ))}
      <div className="row">
        {portraits.length === 0 && <Avatar name={name} look={look} size={64} />}
        <FileButton
          accept="image/png,image/jpeg,image/webp,image/gif"
          icon={ImagePlus}
          disabled={portraits.length >= MAX_PORTRAITS}
          onFiles={add}
        >
          {portraits.length === 0 ? words.choose : words.add}
        </FileButton>
      </div>
      {trouble && <Notice tone="error">{`${trouble.file}: ${words[trouble.cause]}`}</Notice>}
      <p className="muted">{words.about}</p>
    </>
  );
}
