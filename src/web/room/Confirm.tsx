import { useState } from "react";
import type { Action } from "../../room/actions.ts";
import { Button, type ButtonProps } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useVisit } from "./visit.ts";

interface ConfirmProps extends ButtonProps {
  readonly children: string;
  /** What will follow. */
  readonly warning: string;
  readonly action: Action;
  /** It cannot be undone, but takes nothing from anyone. */
  readonly harmless?: boolean;
  onDone?(): void;
}

/** A button whose action is asked about once more. */
export function Confirm({ warning, action, harmless, onDone, children, ...button }: ConfirmProps) {
  const { act, busy } = useVisit();
  const [asking, setAsking] = useState(false);
  const confirm = () => {
    act(action, onDone);
    setAsking(false);
  };
  return (
    <>
      <Button {...button} onClick={() => setAsking(true)}>
        {children}
      </Button>
      {asking && (
        <Dialog title={children} onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <Button variant={harmless ? "primary" : "danger"} busy={busy} onClick={confirm}>
            {children}
          </Button>
        </Dialog>
      )}
    </>
  );
}
