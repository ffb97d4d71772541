import { Flame, Sparkles, Swords, Trophy } from "lucide-react";
import type { Match } from "../../match/match.ts";
import { nameOf } from "../../text/rule-text.ts";
import type { Card } from "../../text/story/card.ts";
import { momentName } from "../../text/story/moment-names.ts";
import { useLanguage } from "../ui/language.ts";
import styles from "./Moments.module.css";

const ICONS = { critical: Sparkles, survival: Flame, knockout: Swords };

/** What the story stops for in a beat, and the result if it brought one. */
export function Moments({ match, card: { moments, gist } }: { readonly match: Match; readonly card: Card }) {
  const language = useLanguage();
  const distinct = new Map(moments.map((moment) => [`${moment.kind}${moment.fighter}`, moment]));
  const outcome = gist.find(({ kind }) => kind === "outcome");
  return (
    <>
      {[...distinct].map(([key, { kind, fighter }]) => {
        const Icon = ICONS[kind];
        return (
          <p key={key} className={styles.moment} data-moment={kind}>
            <Icon size={18} aria-hidden />
            <b>{momentName(match.rules, kind, language)}</b>
            <span>{nameOf(match.state, fighter)}</span>
          </p>
        );
      })}
      {outcome && (
        <p className={styles.outcome}>
          <Trophy size={22} aria-hidden />
          {outcome.text}
        </p>
      )}
    </>
  );
}
