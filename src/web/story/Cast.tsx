import { Fragment } from "react";
import { portraitsOf } from "../../match/look.ts";
import { STORY_WORDS } from "../../text/story/words.ts";
import { lookOf, type Table } from "../match/table.ts";
import { useWords } from "../ui/language.ts";
import styles from "./Cast.module.css";
import { Portrait } from "./Portrait.tsx";

interface CastProps {
  readonly table: Pick<Table, "match" | "looks">;
  readonly stage: string;
}

/** A timeline's head: who meets whom, and where. */
export function Cast({ table, stage }: CastProps) {
  const words = useWords(STORY_WORDS);
  const { rules, state } = table.match;
  const sides = rules.sides(state.settings);
  const fighters = state.settings.fighters.map(({ name }, id) => ({ id, name, look: lookOf(table, id) }));
  const credits = new Set(fighters.flatMap(({ look }) => portraitsOf(look).flatMap(({ credit }) => credit ?? [])));
  return (
    <div className={styles.cast}>
      <div className={styles.sides} data-many={fighters.length > 2}>
        {[...new Set(sides)].map((side, place) => (
          <Fragment key={side}>
            {place > 0 && <i>vs</i>}
            <div className={styles.side}>
              {fighters
                .filter(({ id }) => sides[id] === side)
                .map(({ id, name, look }) => (
                  <p key={id}>
                    <Portrait name={name} look={look} />
                    {look.title && <small>{look.title}</small>}
                    <b>{name}</b>
                  </p>
                ))}
            </div>
          </Fragment>
        ))}
      </div>
      {stage && <p className={styles.stage}>{stage}</p>}
      {credits.size > 0 && <small>{[...credits].map(words.credit).join(" / ")}</small>}
    </div>
  );
}
