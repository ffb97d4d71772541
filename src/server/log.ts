import type { FastifyBaseLogger } from "fastify";

export type Log = Pick<FastifyBaseLogger, "info" | "warn" | "error">;

/** An error without its message, which may quote a post, a token or a row. */
export function safely(error: unknown): { name?: string; code?: string; fault?: string; stack: string[] } {
  const { name, code, fault, message = "", stack = "" } = Object(error);
  const frames = String(stack).replace(message, "").split("\n");
  return { name, code, fault, stack: frames.filter((line) => /^\s+at /.test(line)).map((line) => line.trim()) };
}

/** Enough of a room's id to find it in the store, and too little to watch it with. */
export const roomTag = (id: string): string => id.slice(0, 6);
