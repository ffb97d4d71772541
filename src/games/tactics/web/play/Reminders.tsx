import { Hand } from "lucide-react";
import type { EffectiveEntry } from "../../../../match/history.ts";
import type { FighterId } from "../../../../rules/rule-set.ts";
import { bilingual, listed } from "../../../../text/language.ts";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import type { Tactics } from "../../engine/game.ts";
import { OBJECTIVE } from "../../engine/model/commands.ts";
import { kitOf } from "../../engine/model/roster.ts";
import type { TacticsState } from "../../engine/model/state.ts";
import { passivesByHand } from "../../text/words/reminders.ts";
import { unitName } from "../../text/working.ts";
import styles from "./LatestResult.module.css";

const WHOSE = bilingual(
  (name: string) => `${name}の手動の効果：`,
  (name) => `${name}, by hand: `,
);

/**
 * Those with passives by hand: whom the latest attack was on, and whose slot it is. With dice that roll by themselves
 * an attack is over at once, so its reminder stays for as long as its result does.
 */
export function remindedOf(state: TacticsState, latest: readonly EffectiveEntry<Tactics>[]): FighterId[] {
  const attacked = latest
    .flatMap(({ events }) => events)
    .flatMap((event) =>
      event.type === "attack-declared" ? event.targets : event.type === "covered" ? event.fighter : [],
    );
  const units = state.outcome ? [] : new Set([...attacked, ...(state.slot ? [state.slot.fighter] : [])]);
  return [...units]
    .filter((unit) => unit !== OBJECTIVE)
    .filter((fighter) => kitOf(state, fighter).reminders.length > 0);
}

interface RemindersProps {
  readonly state: TacticsState;
  readonly fighters: readonly FighterId[];
  /** Opens their sheets, since only a line or two fit. */
  onOpen(fighters: readonly FighterId[]): void;
}

export function Reminders({ state, fighters, onOpen }: RemindersProps) {
  const [whose, language] = [useWords(WHOSE), useLanguage()];
  if (fighters.length === 0) return null;
  return (
    <button
      type="button"
      className={`${styles.latest} ${styles.reminders}`}
      aria-haspopup="dialog"
      onClick={() => onOpen(fighters)}
    >
      <Hand size={16} aria-hidden />
      <span className={styles.text}>
        {fighters.map((fighter) => (
          <span key={fighter}>
            <b>{whose(unitName(state, fighter, language))}</b>
            {listed(passivesByHand(state, fighter, language), language)}{" "}
          </span>
        ))}
      </span>
    </button>
  );
}
