import type { KeyboardEvent, ReactNode } from "react";

/** Safari sends the Enter that confirms Japanese input as key code 229, after the composition has ended. */
const confirmsInput = ({ nativeEvent }: KeyboardEvent) => nativeEvent.isComposing || nativeEvent.keyCode === 229;

/** A dialog's own form is left alone, though its keys also pass through the form that opened it. */
const isInField = ({ target, currentTarget }: KeyboardEvent) =>
  (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) && target.form === currentTarget;

interface FormProps {
  onSubmit(): void;
  /** For a form of many fields, where Enter means that one of them is done: only its button submits it. */
  readonly buttonOnly?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A form that stays on the page, and that the Enter of Japanese input never submits. */
export function Form({ onSubmit, buttonOnly, className = "stack", children }: FormProps) {
  return (
    <form
      className={className}
      onKeyDown={(event) => {
        if (event.key === "Enter" && (confirmsInput(event) || (buttonOnly && isInField(event)))) event.preventDefault();
      }}
      // A bad value inside a closed fold could not be pointed at.
      onInvalidCapture={({ target }) => (target as Element).closest("details")?.setAttribute("open", "")}
      // Browsers stop a dialog's submit event at the form around it, before it can bubble up to React.
      onSubmitCapture={(event) => {
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
