export const LANGUAGES = ["ja", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

export type Bilingual<Words> = Readonly<Record<Language, Words>>;

/** A dictionary whose English side must have the shape of its Japanese side. */
export const bilingual = <Words>(ja: Words, en: NoInfer<Words>): Bilingual<Words> => ({ ja, en });

export const inBoth = <Words>(write: (language: Language) => Words): Bilingual<Words> =>
  bilingual(write("ja"), write("en"));

export const listed = (items: readonly (string | number)[], language: Language): string =>
  items.join(language === "ja" ? "、" : ", ");

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
