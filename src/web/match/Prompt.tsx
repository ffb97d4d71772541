import { Trophy } from "lucide-react";
import { Activity, createContext, memo, type ReactNode, use, useEffect, useRef, useState } from "react";
import { pendingRequests } from "../../match/requests.ts";
import type { FighterId, Game } from "../../rules/rule-set.ts";
import { isRoll } from "../../rules/step.ts";
import { bilingual } from "../../text/language.ts";
import { describeAwaited } from "../../text/refusals.ts";
import { describeResult } from "../../text/result.ts";
import { nameOf, wordsOf } from "../../text/rule-text.ts";
import { useLanguage, useWords } from "../ui/language.ts";
import { Avatar } from "../ui/look.tsx";
import { DiceEntry, type TypedDiceView } from "./DiceEntry.tsx";
import styles from "./Prompt.module.css";
import { Standings } from "./Standings.tsx";
import { lookOf, type Table } from "./table.ts";

const WORDS = bilingual(
  {
    asking: (name: string, what: string) => `${name}の${what}`,
    waiting: (what: string) => `${what}を待っています`,
    turn: (turn: number) => `第${turn}ターンで決着`,
  },
  {
    asking: (name, what) => `${name}: ${what}`,
    waiting: (what) => `Waiting for ${what}`,
    turn: (turn) => `Decided on turn ${turn}`,
  },
);

/** What the screen around a stage adds to its prompt. */
export const PromptExtras = createContext<{
  /** Above the controls. */
  readonly acting?: ReactNode;
  /** The heading while `acting` previews a move of its own. The controls then stand aside. */
  readonly previewing?: string;
  /** While it is someone else's move. */
  readonly waiting?: ReactNode;
  /** After the result. */
  readonly over?: ReactNode;
  /** Takes the prompt's place. */
  readonly instead?: ReactNode;
  /** Stands in its place while play is held up. The prompt then comes back as it was left. */
  readonly interruption?: ReactNode;
  /** Where role-play can be posted out of turn: moves to its box. */
  writeRoleplay?(): void;
}>({});

/** While frozen it keeps the children that it had, and so whatever was typed into them. */
const Freezable = memo(
  ({ children }: { readonly frozen: boolean; readonly children: ReactNode }) => children,
  (_, { frozen }) => frozen,
);

interface PromptProps<G extends Game> {
  readonly table: Table<G>;
  readonly TypedDice: TypedDiceView<G>;
  /** Stands at the end of the heading's line. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

/** Says whose move it is. It asks for typed dice itself, and shows `children` for a decision of the viewer's. */
export function Prompt<G extends Game>({ table, TypedDice, aside, children }: PromptProps<G>) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const extras = use(PromptExtras);
  const { match } = table;
  const { state } = match;
  const mine = pendingRequests(match).filter(
    (open) => table.controls(open.fighter) && (table.typedDice || !isRoll(open)),
  );
  const [picked, setPicked] = useState<FighterId>();
  const request = mine.find(({ fighter }) => fighter === picked) ?? mine[0];
  const moves = match.record.entries.length;

  const heading = useRef<HTMLHeadingElement>(null);
  const firstMoves = useRef(moves);
  useEffect(() => {
    // The control that was just used is gone, which would send a keyboard back to the top of the page.
    const focusLost = moves !== firstMoves.current && document.activeElement === document.body;
    setPicked(undefined);
    if (focusLost) heading.current?.focus({ preventScroll: true });
  }, [moves]);

  if (extras.instead) return extras.instead;
  const title = state.outcome
    ? describeResult(state, language)
    : request
      ? words.asking(nameOf(state, request.fighter), wordsOf(match.rules, language).request(request, state).name)
      : words.waiting(describeAwaited(match, language));
  const prompt = (
    <section className={`card ${styles.prompt}`} data-state={state.outcome ? "over" : request ? "acting" : "waiting"}>
      <div className={styles.head}>
        {state.outcome && <Trophy size={28} aria-hidden />}
        {request && <Avatar name={nameOf(state, request.fighter)} look={lookOf(table, request.fighter)} size={24} />}
        <h2 ref={heading} tabIndex={-1} aria-live="polite">
          {extras.previewing ?? title}
        </h2>
        {state.outcome && <p className="muted">{words.turn(state.turn)}</p>}
        {!extras.previewing && aside}
      </div>
      {state.outcome && <Standings table={table} />}
      {state.outcome && extras.over}
      {request ? extras.acting : !state.outcome && extras.waiting}
      {request &&
        !extras.previewing &&
        (isRoll(request) ? (
          <DiceEntry
            TypedDice={TypedDice}
            table={table}
            request={request}
            open={mine.filter(isRoll)}
            onPick={({ fighter }) => setPicked(fighter)}
          />
        ) : (
          children
        ))}
    </section>
  );
  const heldUp = Boolean(extras.interruption);
  return (
    <>
      {extras.interruption}
      <Activity mode={heldUp ? "hidden" : "visible"}>
        <Freezable frozen={heldUp}>{!heldUp && prompt}</Freezable>
      </Activity>
    </>
  );
}
