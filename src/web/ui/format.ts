import { inBoth, type Language } from "../../text/language.ts";

/** A chance from 0 to 1, never rounded to "impossible" or "certain". */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 1e-9) return "<1%";
  return whole === 100 && chance < 1 - 1e-9 ? ">99%" : `${whole}%`;
}

const DATE_AND_TIME = inBoth(
  (language) =>
    new Intl.DateTimeFormat(language, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" }),
);

export const dateAndTime = (time: number, language: Language): string => DATE_AND_TIME[language].format(time);
