import type { EventEntry, EventFact, EventFactOf } from "../../event/entries.ts";
import { type ClubEvent, entrantOf, holderOf, ORGANISER } from "../../event/event.ts";
import { applyEventFact, openEvent } from "../../event/fold.ts";
import { itemAt } from "../../rules/result.ts";
import type { Language } from "../language.ts";
import { LOG_WORDS } from "./log-words.ts";
import { describeDivergence, describeMatchResult, describeTieBreak, namesIn, versus } from "./results.ts";
import { pairingName, roundName } from "./rounds.ts";
import type { WriteTime } from "./words.ts";

export interface EventLogEntry {
  readonly number: number;
  readonly at: number;
  /** Nobody, for what a match's room reported. */
  readonly by?: string;
  /** One for each fact. A minor one only keeps the books. */
  readonly lines: readonly { readonly text: string; readonly isMinor: boolean }[];
}

/** A fact is told from the event as it stood on either side of it. */
interface Telling {
  readonly before: ClubEvent;
  readonly after: ClubEvent;
  readonly language: Language;
  readonly writeTime: WriteTime;
  /** How often lots have been drawn, this fact included. */
  readonly draws: number;
}

type MatchFact = Extract<EventFact, { match: number }>;
type Sentences = (string | false | null | undefined)[];

function decided({ match: id, result }: EventFactOf<"decided">, { before, language }: Telling): Sentences {
  const [words, match] = [LOG_WORDS[language], itemAt(before.matches, id)];
  const names = namesIn(before, match);
  const was = match.result && describeMatchResult(names, match.result, language);
  if (!result) return [words.rewound(was ?? "")];
  const now = describeMatchResult(names, result, language);
  const isKnockout = before.plan?.pairings[match.pairing]?.stage === "knockout";
  return [
    was && was !== now ? words.corrected(was, now) : words.said(now),
    isKnockout && result.score === "draw" && match.result?.score !== "draw" && words.afterDraw[before.terms.draw],
    isKnockout && result.score === "neither" && words.nobodyAdvances,
    result.note && words.note(result.note),
  ];
}

function matchNews(fact: MatchFact, telling: Telling): Sentences {
  const { before, after, language } = telling;
  const [words, match] = [LOG_WORDS[language], itemAt(after.matches, fact.match)];
  const names = namesIn(after, match);
  switch (fact.type) {
    case "opened": {
      const isAgain = before.matches.some(
        ({ pairing, entrants }) => pairing === fact.pairing && String(entrants) === String(fact.entrants),
      );
      return [isAgain ? words.reopened : words.opened, fact.room && words.room];
    }
    case "begun":
      return [words.begun];
    case "room-deleted":
      return [words.roomDeleted, !match.result && !match.voided && words.awaitsOrganiser];
    case "decided":
      return decided(fact, telling);
    case "diverged":
      return [match.diverged ? describeDivergence(names, fact.score, language) : words.agrees];
    case "tie-broken":
      return [match.tieBreak && words.said(describeTieBreak(names, match.tieBreak, language))];
    case "voided":
      return [
        words.voided[fact.cause],
        match.result && words.struck(describeMatchResult(names, match.result, language)),
        fact.note && words.note(fact.note),
      ];
  }
}

function eventNews(fact: Exclude<EventFact, MatchFact>, telling: Telling): Sentences {
  const { before, after, language, writeTime, draws } = telling;
  const words = LOG_WORDS[language];
  const nameOf = (entrant: number) => entrantOf(after, entrant).fighter.name;
  switch (fact.type) {
    case "created":
      return [words.created(fact.terms.name)];
    case "edited": {
      const isRenamed = fact.name !== before.terms.name;
      return [
        isRenamed && words.renamed(fact.name),
        (!isRenamed || fact.description !== before.terms.description) && words.described,
      ];
    }
    case "sign-up-set":
      return [words.signUp[fact.serial === null ? "closed" : before.signUp === null ? "opened" : "reissued"]];
    case "signed-up":
      return [
        words[before.plan ? "reserve" : fact.value === null ? "added" : "signedUp"](nameOf(fact.entrant)),
        fact.organises && words.organises,
      ];
    case "character-set": {
      const [was, name] = [entrantOf(before, fact.entrant).fighter.name, nameOf(fact.entrant)];
      return [was === name ? words.characterSet(name) : words.characterChanged(was, name)];
    }
    case "admitted":
    case "removed":
      return [words[fact.type](nameOf(fact.entrant))];
    case "seeded": {
      const order = words.order(fact.order.map(nameOf));
      return [fact.secret ? words.drawn(order, draws) : words.seeded(order)];
    }
    case "committed":
      return [words.committed(fact.hash.slice(0, 12))];
    case "started": {
      const byes = fact.plan.pairings
        .flatMap(({ sources }) => (sources.includes(null) ? sources : []))
        .flatMap((source) => (source && "seed" in source ? holderOf(after, source.seed).fighter.name : []));
      return [words.started(after.seeds.length), byes.length > 0 && words.byes(byes)];
    }
    case "withdrew":
      return [words[after.seeds.includes(fact.entrant) ? "withdrew" : "left"](nameOf(fact.entrant))];
    case "substituted":
      return [words.replaced(nameOf(fact.entrant), nameOf(fact.by)), before.plan && words.inherits];
    case "reissued":
      if (fact.entrant === ORGANISER) return [words.reissued(words.organiser)];
      return [words[entrantOf(before, fact.entrant).linked ? "reissued" : "linked"](nameOf(fact.entrant))];
    case "deadline-set": {
      const round = roundName(after, fact, language);
      return [fact.at === null ? words.noDeadline(round) : words.deadline(round, writeTime(fact.at))];
    }
    case "deleted":
      return [words.deleted];
  }
}

function describeFact(fact: EventFact, telling: Telling): string {
  const { after, language } = telling;
  const words = LOG_WORDS[language];
  const joined = (sentences: Sentences) => sentences.filter(Boolean).join(words.join);
  if (!("match" in fact)) return joined(eventNews(fact, telling));
  const match = itemAt(after.matches, fact.match);
  const pairing = pairingName(after, match.pairing, language);
  return words.about(pairing, versus(namesIn(after, match)), joined(matchNews(fact, telling)));
}

/** Every entry in words, the oldest first. Names are those of the time. */
export function describeEventLog(
  entries: readonly EventEntry[],
  language: Language,
  writeTime: WriteTime,
): EventLogEntry[] {
  let event = openEvent([{ ...itemAt(entries, 0), facts: itemAt(entries, 0).facts.slice(0, 1) }]);
  let draws = 0;
  return entries.map(({ number, at, by, facts }) => {
    const lines = facts.map((fact) => {
      const before = event;
      event = applyEventFact(before, fact);
      if (fact.type === "seeded" && fact.secret) draws++;
      const text = describeFact(fact, { before, after: event, language, writeTime, draws });
      return { text, isMinor: fact.type === "committed" || fact.type === "begun" };
    });
    if (by === null) return { number, at, lines };
    return {
      number,
      at,
      lines,
      by: by === ORGANISER ? LOG_WORDS[language].organiser : entrantOf(event, by).fighter.name,
    };
  });
}
