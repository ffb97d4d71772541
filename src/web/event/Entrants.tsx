import { ArrowUp, Ellipsis } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Entrant, type EntrantId, entrantOf } from "../../event/event.ts";
import { personOf } from "../../text/event/people.ts";
import { bilingual } from "../../text/language.ts";
import { useScreens } from "../match/use-screens.ts";
import { Button } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import { Avatar } from "../ui/look.tsx";
import { Section } from "../ui/Page.tsx";
import { bringsSheet, EntrantDialog, reseeded } from "./EntrantDialog.tsx";
import styles from "./event.module.css";
import { AddNames } from "./organiser/AddNames.tsx";
import { Panel } from "./view/Panel.tsx";
import { useEventVisit } from "./visit.ts";

const WORDS = bilingual(
  {
    title: (count: number) => `出場者（${count}人）`,
    none: "まだ誰もいません。",
    seeds: "数字はシード順です。",
    pending: (count: number) => `承認待ち（${count}人）`,
    reserves: (count: number) => `補欠（${count}人）`,
    admit: "承認",
    admitOne: (name: string) => `${name}を承認`,
    admitAll: (count: number) => `${count}人をまとめて承認`,
    raise: (name: string) => `${name}のシード順を上げる`,
    more: (name: string) => `${name}の詳細`,
    you: "あなた",
    organises: "主催者",
    withdrawn: "棄権",
    unlinked: "掲示板で対戦",
  },
  {
    title: (count) => `Entrants (${count})`,
    none: "Nobody yet.",
    seeds: "The numbers are the seeds.",
    pending: (count) => `Waiting to be admitted (${count})`,
    reserves: (count) => `Reserves (${count})`,
    admit: "Admit",
    admitOne: (name) => `Admit ${name}`,
    admitAll: (count) => `Admit all ${count}`,
    raise: (name) => `Seed ${name} higher`,
    more: (name) => `More about ${name}`,
    you: "you",
    organises: "the organiser",
    withdrawn: "withdrew",
    unlinked: "plays in the forum",
  },
);

interface RowProps {
  readonly entrant: Entrant;
  readonly seed?: number;
  onOpen(entrant: EntrantId): void;
  readonly children?: ReactNode;
}

function Row({ entrant, seed, onOpen, children }: RowProps) {
  const words = useWords(WORDS);
  const { event, rules, me, isOrganiser } = useEventVisit();
  const hasSheet = useScreens(rules).FighterSheet !== undefined && bringsSheet(event, entrant);
  const { name, look, withdrawn } = personOf(event, entrant.id);
  const remarks = [
    look.title,
    entrant.id === me?.id && words.you,
    entrant.organises && words.organises,
    withdrawn && words.withdrawn,
    !entrant.linked && event.terms.venue === "rooms" && words.unlinked,
  ];
  return (
    <li>
      {seed !== undefined && <span className={styles.seed}>{seed + 1}</span>}
      <Avatar name={name} look={look} />
      <span className={styles.grow}>
        <b>{name}</b>
        <span className="muted">{remarks.filter(Boolean).join(" · ")}</span>
      </span>
      {children}
      {(isOrganiser || hasSheet) && (
        <Button variant="quiet" icon={Ellipsis} iconOnly onClick={() => onOpen(entrant.id)}>
          {words.more(name)}
        </Button>
      )}
    </li>
  );
}

/** Who is in and who waits, with the organiser's buttons. After the start it is folded away. */
export function Entrants() {
  const words = useWords(WORDS);
  const { event, isOrganiser, act, busy } = useEventVisit();
  const { plan, seeds, terms } = event;
  const [opened, setOpened] = useState<EntrantId>();
  const waiting = event.entrants.filter(({ status }) => status === "waiting");
  const places = plan ? 0 : terms.capacity - seeds.length;
  const admit = (...entrants: Entrant[]) => act({ type: "admit", entrants: entrants.map(({ id }) => id) });
  const lists = (
    <>
      {seeds.length + waiting.length === 0 && <p className="muted">{words.none}</p>}
      {seeds.length > 0 && (
        <ol className={`plain-list ${styles.rows}`}>
          {seeds.map((id, seed) => (
            <Row key={id} entrant={entrantOf(event, id)} seed={seed} onOpen={setOpened}>
              {isOrganiser && !plan && seed > 0 && (
                <Button
                  variant="quiet"
                  icon={ArrowUp}
                  iconOnly
                  busy={busy}
                  onClick={() => act(reseeded(event, id, seed - 1))}
                >
                  {words.raise(entrantOf(event, id).fighter.name)}
                </Button>
              )}
            </Row>
          ))}
        </ol>
      )}
      {seeds.length > 1 && <p className="muted">{words.seeds}</p>}
      {waiting.length > 0 && (
        <>
          <h3>{(places > 0 ? words.pending : words.reserves)(waiting.length)}</h3>
          <ul className={`plain-list ${styles.rows}`}>
            {waiting.map((entrant) => (
              <Row key={entrant.id} entrant={entrant} onOpen={setOpened}>
                {isOrganiser && places > 0 && (
                  <Button
                    size="small"
                    aria-label={words.admitOne(entrant.fighter.name)}
                    busy={busy}
                    onClick={() => admit(entrant)}
                  >
                    {words.admit}
                  </Button>
                )}
              </Row>
            ))}
          </ul>
        </>
      )}
      {isOrganiser && waiting.length > 1 && waiting.length <= places && (
        <Button busy={busy} onClick={() => admit(...waiting)}>
          {words.admitAll(waiting.length)}
        </Button>
      )}
      {isOrganiser && <AddNames />}
      {opened && <EntrantDialog entrant={entrantOf(event, opened)} onClose={() => setOpened(undefined)} />}
    </>
  );
  const Card = plan ? Panel : Section;
  return <Card title={words.title(seeds.length)}>{lists}</Card>;
}
