import { useRef } from "react";
import { Button, type ButtonProps } from "./Button.tsx";

interface FileButtonProps extends ButtonProps {
  readonly accept: string;
  onFile?(file: File): void;
  /** In place of `onFile`, to take several at once. */
  onFiles?(files: readonly File[]): void;
}

export function FileButton({ accept, onFile, onFiles, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple={onFiles !== undefined}
        hidden
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Lets the same file be chosen again, once it has been corrected.
          target.value = "";
          if (files[0]) onFile?.(files[0]);
          onFiles?.(files);
        }}
      />
    </>
  );
}
