import type { EntrantId } from "../../../event/event.ts";
import type { Person } from "../../../text/event/people.ts";
import { Portrait } from "../../story/Portrait.tsx";
import { useWords } from "../../ui/language.ts";
import styles from "./EventView.module.css";
import { VIEW_WORDS } from "./words.ts";

interface NamedProps {
  readonly person?: Person;
  readonly name: string;
  readonly me: EntrantId | null;
  readonly remark?: string | false;
}

/** A portrait, whose size is `--face`, and a name. */
export function Named({ person, name, me, remark }: NamedProps) {
  const words = useWords(VIEW_WORDS);
  return (
    <span className={styles.named}>
      {person ? <Portrait name={name} look={person.look} /> : <span className={styles.unknown} aria-hidden />}
      <span data-name>
        <bdi>{name}</bdi> {person?.id === me && <small className={styles.you}>{words.you} </small>}
        {remark && <small>{remark}</small>}
      </span>
    </span>
  );
}
