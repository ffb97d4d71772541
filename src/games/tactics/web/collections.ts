import { bilingual } from "../../../text/language.ts";
import type { Collection } from "../../../web/characters/merge.ts";
import { mergeByKey } from "../../../web/characters/merge.ts";
import { type Definition, definitionKey } from "../engine/words/dictionary.ts";
import { DRAFTS_KEY, type SheetDraft } from "./sheet/drafts.ts";
import { DICTIONARY_KEY } from "./words/glossary.ts";

const dictionary: Collection<readonly Definition[]> = {
  key: DICTIONARY_KEY,
  name: bilingual("辞書", "Dictionary"),
  merge: (here = [], arrived) => mergeByKey(here, arrived, definitionKey),
};

const drafts: Collection<readonly SheetDraft[]> = {
  key: DRAFTS_KEY,
  merge: (here = [], arrived) => mergeByKey(here, arrived, ({ base }) => base),
};

export const collections: readonly Collection[] = [dictionary, drafts];
