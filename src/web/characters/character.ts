import * as z from "zod";
import { type Look, lookSchema } from "../../match/look.ts";
import { identityFrom, identitySchema } from "../../match/tag.ts";
import { nameSchema } from "../../rules/names.ts";
import { sameName, withoutNumber } from "./names.ts";

/** One person, whatever the rules. */
export interface Persona {
  readonly name: string;
  readonly look: Look;
  /** What each rule set keeps of them, under its id. Only that rule set reads it. */
  readonly parts: Readonly<Record<string, unknown>>;
}

/** A persona that this browser keeps. No two have one name. */
export interface OwnCharacter extends Persona {
  readonly id: string;
  /** Matches know a fighter only by name. */
  readonly formerNames: readonly string[];
  /** A version vector: when each browser last changed them. No browser's clock is compared with another's. */
  readonly edits: Readonly<Record<string, number>>;
}

export const ownCharacterSchema: z.ZodType<OwnCharacter> = z.object({
  id: identitySchema,
  name: nameSchema,
  look: lookSchema,
  parts: z.record(z.string(), z.unknown()),
  formerNames: z.array(z.string()),
  edits: z.record(z.string(), z.number()),
});

export const unedited = (id: string, persona: Persona): OwnCharacter => ({
  ...persona,
  id,
  formerNames: [],
  edits: {},
});

/** The id follows from the contents, so that two tabs or two devices that migrate one character agree on it. */
export const migrated = (persona: Persona): OwnCharacter => unedited(identityFrom(JSON.stringify(persona)), persona);

export function edited(was: OwnCharacter, { name, look, parts }: Persona, browser: string, now: number): OwnCharacter {
  return {
    id: was.id,
    name,
    look,
    parts,
    formerNames: [...was.formerNames, was.name].filter((former) => !sameName(former, name)),
    edits: { ...was.edits, [browser]: Math.max(now, (was.edits[browser] ?? 0) + 1) },
  };
}

/** Undefined takes the part away. */
export function withPart(persona: Persona, rules: string, part: unknown): Persona {
  const { [rules]: _, ...others } = persona.parts;
  return { ...persona, parts: part === undefined ? others : { ...others, [rules]: part } };
}

/** Whom a fighter's name stands for. It may be a former one, or have been numbered to set two namesakes apart. */
export function characterNamed(characters: readonly OwnCharacter[], name: string): OwnCharacter | undefined {
  const find = (sought: string) =>
    characters.find((each) => sameName(each.name, sought)) ??
    characters.find(({ formerNames }) => formerNames.some((former) => sameName(former, sought)));
  return find(name) ?? find(withoutNumber(name));
}
