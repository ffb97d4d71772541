import type { FighterId } from "../../../rules/rule-set.ts";
import { bilingual } from "../../../text/language.ts";
import type { Table } from "../../../web/match/table.ts";
import { percent } from "../../../web/ui/format.ts";
import { useWords } from "../../../web/ui/language.ts";
import { choiceOdds } from "../analysis/odds.ts";
import type { DuelCommand } from "../engine/commands.ts";
import type { Duel } from "../engine/game.ts";
import styles from "./Choices.module.css";

const WORDS = bilingual(
  {
    hit: "命中",
    mean: "平均",
    knockout: "撃破",
    standing: "生存",
    full: "HPは満タン",
    ifHit: (mean: string) => `被弾時は平均${mean}まで`,
  },
  {
    hit: "hit",
    mean: "mean",
    knockout: "KO",
    standing: "stands",
    full: "HP is full",
    ifHit: (mean) => `mean up to ${mean} if hit`,
  },
);

/** In HP. A smaller gap would only clutter the button. */
const WORTH_SAYING = 1;

interface OddsProps {
  readonly table: Table<Duel>;
  readonly fighter: FighterId;
  readonly command: DuelCommand;
}

export function Odds({ table, fighter, command }: OddsProps) {
  const words = useWords(WORDS);
  if (!table.odds) return null;
  const odds = choiceOdds(table.match.state, fighter, command);
  const parts =
    odds.type === "attack"
      ? [
          `${words.hit} ${percent(odds.hit)}`,
          `${words.mean} ${odds.meanDamage.toFixed(1)}`,
          odds.knockout > 0 && command.type === "attack" && `${words.knockout} ${percent(odds.knockout)}`,
        ]
      : [
          odds.meanHealing > 0 ? `${words.mean} ${odds.meanHealing.toFixed(1)}` : words.full,
          odds.meanIfHit - odds.meanHealing >= WORTH_SAYING && words.ifHit(odds.meanIfHit.toFixed(1)),
          odds.standing < 1 && `${words.standing} ${percent(odds.standing)}`,
        ];
  return <span className={styles.odds}>{parts.map((part) => part && <small key={part}>{part} </small>)}</span>;
}
