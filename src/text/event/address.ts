import { addressSchema } from "../../event/terms.ts";

/** Where a match that was played elsewhere can be read. */
export type Elsewhere =
  | { readonly type: "companion"; readonly packed: string }
  | { readonly type: "thread"; readonly address: string; readonly host: string };

/** An event from a file has met no server's checks, so its addresses are checked where they become links. */
export function readAddress(given: string | undefined): Elsewhere | undefined {
  const address = addressSchema.safeParse(given).data;
  if (!address) return undefined;
  const { hash, host } = new URL(address);
  const packed = /^#\/link\/([\w.-]+)/.exec(hash)?.[1];
  return packed ? { type: "companion", packed } : { type: "thread", address, host };
}
