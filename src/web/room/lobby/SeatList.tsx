import type { ReactNode } from "react";
import { sameJson } from "../../../match/patch.ts";
import type { Seat } from "../../../room/room.ts";
import { isOrganiser, isVacant } from "../../../room/seats.ts";
import type { RuleSet } from "../../../rules/rule-set.ts";
import { botWords } from "../../../text/analysis/names.ts";
import { bilingual, type Language } from "../../../text/language.ts";
import { ORGANISER } from "../../../text/room/organiser-log.ts";
import { useScreens } from "../../match/use-screens.ts";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Avatar } from "../../ui/look.tsx";
import { Badge, type Tone } from "../../ui/Notice.tsx";
import { Fold } from "../../ui/Page.tsx";
import { isNobodys, seatLabel, seatLook } from "../names.ts";
import { useVisit } from "../visit.ts";
import { lastAccepted } from "./changes.ts";
import styles from "./SeatList.module.css";
import { isStandIn } from "./stand-ins.ts";

const WORDS = bilingual(
  {
    you: "あなた",
    bot: (name: string) => `CPU（${name}）`,
    vacant: "参加待ち",
    accepted: "同意済み",
    undecided: "未同意",
    retired: "退場",
    changed: "変更",
    sheet: (name: string) => `${name}のシート`,
  },
  {
    you: "You",
    bot: (name) => `Bot (${name})`,
    vacant: "Not joined yet",
    accepted: "Accepted",
    undecided: "Undecided",
    retired: "Retired",
    changed: "Changed",
    sheet: (name) => `${name}'s sheet`,
  },
);

function badgeOf(rules: RuleSet, seat: Seat, started: boolean, language: Language): [string, Tone?] | undefined {
  const words = WORDS[language];
  if (seat.retired !== null) return [words.retired, "error"];
  if (seat.bot !== null) return [words.bot(botWords(rules, seat.bot, language).name)];
  if (isVacant(seat)) return [words.vacant];
  if (started) return undefined;
  return seat.accepted ? [words.accepted, "success"] : [words.undecided];
}

/** Everyone, side by side, with their sheets. `control` adds a button to a seat. */
export function SeatList({ control }: { control?(seat: number): ReactNode }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room, mySeats, player } = useVisit();
  const { FighterSheet } = useScreens(room.rules);
  const { settings } = room.terms;
  const sides = room.rules.sides(settings);
  const before = lastAccepted(room, player)?.settings.fighters;
  const seats = room.seats.map((seat, index) => ({ seat, index, side: sides[index] ?? 0 }));
  seats.sort((one, other) => one.side - other.side);
  return (
    <ul className={`plain-list ${styles.seats}`}>
      {seats.map(({ seat, index, side }, place) => {
        const fighter = settings.fighters[index] ?? { name: "" };
        const awaited = isNobodys(room, index) || (isVacant(seat) && isStandIn(fighter));
        const badge = badgeOf(room.rules, seat, room.state !== null, language);
        const changed = before && !isNobodys(room, index) && !before.some((old) => sameJson(old, fighter));
        return (
          <li key={index} data-opens-side={place > 0 && seats[place - 1]?.side !== side}>
            <div className={styles.head}>
              {awaited ? (
                <span className={styles.nobody} aria-hidden />
              ) : (
                <Avatar name={fighter.name} look={seatLook(room, index)} size={40} />
              )}
              <div className={styles.who}>
                <b>{seatLabel(room, index, language)}</b>
                <span className="row">
                  {mySeats.includes(index) && <Badge tone="info">{words.you}</Badge>}
                  {isOrganiser(room, seat.player) && <Badge>{ORGANISER[language]}</Badge>}
                  {badge && <Badge tone={badge[1]}>{badge[0]}</Badge>}
                  {changed && <Badge tone="warning">{words.changed}</Badge>}
                </span>
              </div>
              {control?.(index)}
            </div>
            {FighterSheet && !awaited && (
              <Fold title={words.sheet(fighter.name)}>
                <FighterSheet settings={settings} index={index} />
              </Fold>
            )}
          </li>
        );
      })}
    </ul>
  );
}
