import type { Line } from "../../../../text/script/lines.ts";

/** Keeps a line's answer, since a line is looked at again for each of the lines above that it might belong to. */
export function perLine<Answer>(ask: (line: Line) => Answer): (line: Line) => Answer {
  const answers = new WeakMap<Line, Answer>();
  return (line) => {
    if (!answers.has(line)) answers.set(line, ask(line));
    return answers.get(line) as Answer;
  };
}
