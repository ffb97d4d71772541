import { createInterface } from "node:readline";

export interface Terminal {
  /** The next line, trimmed, or undefined once the input has ended or Ctrl+C was pressed. */
  ask(prompt: string): Promise<string | undefined>;
  /** Gives the whole lines that Tab may make of a half-typed one. */
  complete: (typed: string) => string[];
  close(): void;
}

/** Reads plain lines, so that a pipe serves as well as a person. */
export function openTerminal(): Terminal {
  const { stdin: input, stdout: output } = process;
  const lines = createInterface({ input, output, completer: (typed: string) => [terminal.complete(typed), typed] });
  const reader = lines[Symbol.asyncIterator]();
  let closed = false;
  lines.on("SIGINT", () => lines.close());
  lines.on("close", () => {
    closed = true;
  });
  const terminal: Terminal = {
    async ask(prompt) {
      // A pipe may have ended with lines still to be read.
      if (closed) output.write(prompt);
      else {
        lines.setPrompt(prompt);
        lines.prompt();
      }
      const { value, done } = await reader.next();
      if (done || !input.isTTY) output.write(`${value ?? ""}\n`);
      return done ? undefined : value.trim();
    },
    complete: () => [],
    close: () => lines.close(),
  };
  return terminal;
}

const LINES_BEFORE_PACKING = 10;
const SHORT_LABEL = 14;

export function printMenu(labels: readonly string[]): void {
  const items = labels.map((label, index) => `${String(index + 1).padStart(3)}) ${label}`);
  const short = labels.filter(({ length }) => length <= SHORT_LABEL).length;
  const perLine = short > LINES_BEFORE_PACKING && short > labels.length / 2 ? 6 : 1;
  for (let at = 0; at < items.length; at += perLine) console.log(items.slice(at, at + perLine).join(" "));
}

/** The item that a typed number, of any width, picks from a menu. */
export function picked<Item>(items: readonly Item[], typed: string): Item | undefined {
  const digits = typed.normalize("NFKC");
  return /^\d+$/.test(digits) ? items[Number(digits) - 1] : undefined;
}
