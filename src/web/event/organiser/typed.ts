import { MAX_ADDRESS_LENGTH } from "../../../event/limits.ts";
import { addressSchema } from "../../../event/terms.ts";
import { accept, type Result, refuse } from "../../../rules/result.ts";

// What an organiser types, or pastes from a forum.

const LIST_MARK = /^(?:[・●○■□◆◇]\s*|[-*]\s+|[0-9０-９]+(?:[.．](?![0-9０-９])|[)）:：、])\s*|[①-⑳]\s*)/u;

/** One a line, without the bullets or numbers of a list. */
export const namesIn = (text: string): string[] =>
  text.split(/[\n\r]/).flatMap((line) => line.replaceAll("\t", " ").trim().replace(LIST_MARK, "") || []);

export type AddressFault = "no-address" | "several-addresses" | "address-too-long";

const ADDRESS = /https?:\/\/[^\s<>"「」『』【】（）、。]+/gi;

/** The one http or https address in some text, such as a thread's title with its address. Undefined for a blank. */
export function addressIn(text: string): Result<string | undefined, AddressFault> {
  if (text.trim() === "") return accept(undefined);
  if (text.length > MAX_ADDRESS_LENGTH) return refuse("address-too-long");
  const [address, ...others] = new Set(text.match(ADDRESS) ?? text.normalize("NFKC").match(ADDRESS));
  if (others.length > 0) return refuse("several-addresses");
  return addressSchema.safeParse(address).success ? accept(address) : refuse("no-address");
}
