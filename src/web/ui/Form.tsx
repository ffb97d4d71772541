import type { KeyboardEvent, ReactNode } from "react";

/** Safari sends the Enter that confirms Japanese input as key code 229, after the composition has ended. */
const confirmsInput = ({ nativeEvent }: KeyboardEvent) => nativeEvent.isComposing || nativeEvent.keyCode === 229;

interface FormProps {
  onSubmit(): void;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A form that stays on the page, and that the Enter of Japanese input never submits. */
export function Form({ onSubmit, className = "stack", children }: FormProps) {
  return (
    <form
      className={className}
      onKeyDown={(event) => event.key === "Enter" && confirmsInput(event) && event.preventDefault()}
      // A bad value inside a closed fold could not be pointed at.
      onInvalidCapture={({ target }) => (target as Element).closest("details")?.setAttribute("open", "")}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
