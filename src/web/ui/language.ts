import type { Bilingual, Language } from "../../text/language.ts";
import { useStored } from "./stored.ts";

const browserLanguage = (): Language => (navigator.languages.some((tag) => tag.startsWith("ja")) ? "ja" : "en");

export const useLanguageSetting = () => useStored<Language>("language", browserLanguage());

export const useLanguage = (): Language => useLanguageSetting()[0];

export const useWords = <Words>(dictionary: Bilingual<Words>): Words => dictionary[useLanguage()];
