import { useRef } from "react";
import { Button, type ButtonProps } from "./Button.tsx";

export function FileButton({ accept, onFile, ...button }: ButtonProps & { accept: string; onFile(file: File): void }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          // Lets the same file be chosen again, once it has been corrected.
          target.value = "";
          if (file) onFile(file);
        }}
      />
    </>
  );
}
