import { type ReactNode, useState } from "react";
import type { EventAction } from "../../event/actions.ts";
import { Button, type ButtonProps } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useEventVisit } from "./visit.ts";

interface ConfirmActionProps extends ButtonProps {
  readonly children: string;
  /** What will follow. */
  readonly warning: ReactNode;
  readonly action: EventAction;
  onDone?(): void;
}

/** A button whose action is asked about once more. */
export function ConfirmAction({ warning, action, onDone, children, ...button }: ConfirmActionProps) {
  const { act, busy } = useEventVisit();
  const [asking, setAsking] = useState(false);
  const done = () => {
    setAsking(false);
    onDone?.();
  };
  return (
    <>
      <Button {...button} onClick={() => setAsking(true)}>
        {children}
      </Button>
      {asking && (
        <Dialog title={children} onClose={() => setAsking(false)}>
          {typeof warning === "string" ? <p>{warning}</p> : warning}
          <Button
            variant={button.variant === "danger" ? "danger" : "primary"}
            busy={busy}
            onClick={() => act(action, done)}
          >
            {children}
          </Button>
        </Dialog>
      )}
    </>
  );
}
