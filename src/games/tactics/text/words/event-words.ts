import type { Blow, EventOf, TacticsEvent } from "../../engine/model/events.ts";
import type { Wording } from "../working.ts";

/** A line's text, with or without its working. Null for an event that needs no line. */
export type Said = string | readonly [text: string, working: string | undefined] | null;

export type EventWords = {
  readonly [Type in TacticsEvent["type"]]: (event: EventOf<Type>, words: Wording) => Said;
};

/** The parts that are there, joined. */
export const joined = (parts: readonly (string | number | false | null | undefined)[], separator: string): string =>
  parts.filter((part) => typeof part === "string" && part !== "").join(separator);

export const comparison = (one: number, other: number): string => (one > other ? ">" : one < other ? "<" : "=");

/** The damage after 恍惚, and before 呪殺 and 固定ダメージ, which only the total shows. */
export const enraptured = ({ amount }: EventOf<"damaged">, blow?: Blow): number =>
  amount - (blow?.hex ?? 0) - (blow?.fixed ?? 0);
