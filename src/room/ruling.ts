import type { Notice, Room } from "./room.ts";

export type Ruling = Extract<Notice["fact"], { type: "ruled" }>;

/** The organiser's ruling that ended the match, unless play has since been rewound. */
export function rulingOf({ threads: { referee } }: Room): Ruling | undefined {
  const last = referee.findLast(({ type }) => type === "move")?.number;
  for (const line of referee) {
    if (line.type === "notice" && line.number === last && line.fact.type === "ruled") return line.fact;
  }
}
