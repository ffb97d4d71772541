import { ImageDown, Share2 } from "lucide-react";
import { Button } from "../ui/Button.tsx";
import { download } from "../ui/download.ts";
import { Notice } from "../ui/Notice.tsx";
import styles from "./SharedPicture.module.css";

export interface Drawn {
  readonly file: File;
  readonly url: string;
  readonly about: string;
}

interface SharedPictureProps {
  readonly drawn: Drawn | "failed" | undefined;
  readonly words: Readonly<Record<"card" | "drawing" | "failed" | "share" | "save", string>>;
}

/** It is drawn before it is asked for, since a browser shares only straight after a tap. */
export function SharedPicture({ drawn, words }: SharedPictureProps) {
  if (drawn === "failed") return <Notice tone="warning">{words.failed}</Notice>;
  const files = drawn ? [drawn.file] : [];
  const canShare = drawn && navigator.canShare?.({ files });
  const save = () => drawn && download(drawn.file.name, drawn.file, drawn.file.type);
  const share = () => navigator.share({ files }).catch((error: Error) => error.name !== "AbortError" && save());
  return (
    <>
      <div className={styles.frame}>
        {drawn ? (
          <img className={styles.picture} src={drawn.url} alt={`${words.card}: ${drawn.about}`} />
        ) : (
          words.drawing
        )}
      </div>
      {canShare && (
        <Button variant="primary" icon={Share2} onClick={share}>
          {words.share}
        </Button>
      )}
      <Button variant={canShare ? "plain" : "primary"} icon={ImageDown} busy={!drawn} onClick={save}>
        {words.save}
      </Button>
    </>
  );
}
