import { bilingual, type Language, listed, plural } from "../language.ts";

const WORDS = bilingual(
  {
    seat: (number: number) => `空席${number}`,
    title: (names: string, count: number) => `${names || "参加者待ち"}（あと${count}席）`,
  },
  {
    seat: (number) => `Vacant seat ${number}`,
    title: (names, count) => `${names || "Nobody yet"} (${plural(count, "seat")} left)`,
  },
);

export const vacantSeatName = (seat: number, language: Language): string => WORDS[language].seat(seat + 1);

/** The title of a room that is still filling: who has come, and how many more can. */
export const fillingTitle = (seated: readonly string[], vacant: number, language: Language): string =>
  WORDS[language].title(listed(seated, language), vacant);
