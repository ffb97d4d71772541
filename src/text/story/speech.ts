/** A run of a post's text. On these forums a character speaks in plain text, and acts in brackets. */
export interface Run {
  readonly kind: "speech" | "action";
  readonly text: string;
}

/** One pair may hold another. By custom, a bracket that is never closed runs to the end of its line. */
const ACTION = /[(（](?:[^()（）]|[(（][^()（）]*[)）])*[)）]|[(（][^\n]*/g;

/** Joined, the runs are the text again. */
export function runsOf(text: string): Run[] {
  const runs: Run[] = [];
  let from = 0;
  for (const { 0: action, index } of text.matchAll(ACTION)) {
    runs.push({ kind: "speech", text: text.slice(from, index) }, { kind: "action", text: action });
    from = index + action.length;
  }
  return [...runs, { kind: "speech" as const, text: text.slice(from) }].filter((run) => run.text !== "");
}
