import { Phrase } from "../rules/phrase.ts";
import { inBoth } from "../text/language.ts";
import { readCount } from "../text/script/setting.ts";
import { Failure } from "./frame.ts";

/** An option's whole number, which may be full-width or have thousands separators. */
export function countOption(flag: string, typed: string | undefined, max: number): number | undefined {
  if (typed === undefined) return undefined;
  const read = readCount(Phrase.of(typed.normalize("NFKC").replace(/(?<=\d)[,_](?=\d{3}(?!\d))/g, "")), 1, max);
  if (read.ok) return read.value;
  const { code, message } = read.refusal;
  throw new Failure({ code, message: inBoth((language) => `${flag}: ${message[language]}`) });
}
