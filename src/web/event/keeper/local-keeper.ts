import { type EventAction, eventActionSchema } from "../../../event/actions.ts";
import { decideEventAction, decideEventCreation, type EventDecision } from "../../../event/decide/decide.ts";
import type { EventContext } from "../../../event/decide/draft.ts";
import { ORGANISER } from "../../../event/event.ts";
import { openEvent } from "../../../event/fold.ts";
import type { EventTerms } from "../../../event/terms.ts";
import { RULE_SETS } from "../../../games/index.ts";
import { accept, refuse } from "../../../rules/result.ts";
import { bilingual, type Language } from "../../../text/language.ts";
import { describeRoomRefusal } from "../../../text/room/refusals.ts";
import type { Failure, Reply } from "../../room/client/api.ts";
import { Snapshots } from "../../room/client/snapshots.ts";
import { randomHex } from "../../ui/random.ts";
import { type EventKeeper, type LoadedEvent, TOO_NEW } from "./keeper.ts";
import {
  LOCAL_ID_PREFIX,
  type LocalEvent,
  localEvent,
  type Revision,
  reviseLocalEvent,
  watchLocalEvents,
} from "./local-store.ts";

const CLOCK_STEP_MS = 15_000;

const FAILURES = bilingual(
  {
    "no-such-event":
      "この大会は、このブラウザにありません。サーバーを使わない大会は、作った端末でだけ開けます。ほかの端末へは、バックアップで移せます。",
    unsaved: "ブラウザに保存できなかったため、記録していません。空き容量と、サイトのデータの設定を確かめてください。",
    unreadable: "ブラウザの保存領域を読めません。サイトのデータの設定を確かめてください。",
    invalid: "使えない値があります。入力を確かめてください。",
    "too-new": TOO_NEW.ja,
  },
  {
    "no-such-event":
      "This browser does not have this event. An event with no server opens only where it was made, and a backup carries it to another device.",
    unsaved:
      "The browser could not save this, so it was not recorded. Check its free space and its site data settings.",
    unreadable: "The browser's storage cannot be read. Check its site data settings.",
    invalid: "A value is not allowed. Check what you entered.",
    "too-new": TOO_NEW.en,
  },
);

const failure = (code: keyof typeof FAILURES.ja, language: Language): Failure => ({
  code,
  message: FAILURES[language][code],
  passing: false,
});

const pageLanguage = (): Language => (document.documentElement.lang === "en" ? "en" : "ja");

const contextOf = ({ entries, secret }: LocalEvent): EventContext => ({
  ruleSets: RULE_SETS,
  at: Math.max(Date.now(), entries.at(-1)?.at ?? 0),
  size: JSON.stringify(entries).length,
  secret,
  newSecret: () => randomHex(32),
  roomFor: () => null,
});

function revisionBy(decision: EventDecision, { id, entries }: LocalEvent, language: Language): Revision<Reply<string>> {
  if (!decision.ok) {
    const message = describeRoomRefusal(decision.refusal, null, language);
    return { answer: refuse({ code: decision.refusal.code, message, passing: false }) };
  }
  const { entry, secret } = decision.value;
  const isDeleted = entry.facts.some(({ type }) => type === "deleted");
  return { write: isDeleted ? null : { id, entries: [...entries, entry], secret }, answer: accept(id) };
}

/** Gives the new event's id. */
export function createLocalEvent(terms: EventTerms, language: Language): Promise<Reply<string>> {
  const blank = { id: LOCAL_ID_PREFIX + randomHex(8), entries: [], secret: "" };
  const decision = decideEventCreation(blank.id, terms, contextOf(blank));
  return reviseLocalEvent(blank.id, () => revisionBy(decision, blank, language)).catch(() =>
    refuse(failure("unsaved", language)),
  );
}

/** An event of forum matches that the organiser's browser keeps, and decides with the server's own code. */
export class LocalKeeper extends Snapshots<LoadedEvent> implements EventKeeper {
  readonly isInView = true;
  readonly #id: string;

  constructor(id: string) {
    super();
    this.#id = id;
  }

  watch(signal: AbortSignal): void {
    watchLocalEvents((id) => id === this.#id && this.#load(), signal);
    // A frozen tab hears no announcement.
    document.addEventListener("visibilitychange", () => document.hidden || this.#load(), { signal });
    const clock = setInterval(() => this.update({ now: Date.now() }), CLOCK_STEP_MS);
    signal.addEventListener("abort", () => clearInterval(clock));
    this.#load();
  }

  async act(given: EventAction): Promise<Reply<unknown>> {
    const language = pageLanguage();
    const action = eventActionSchema.safeParse(given).data;
    if (!action) return refuse(failure("invalid", language));
    const reply = await reviseLocalEvent<Reply<string>>(this.#id, (stored) => {
      if (!stored) return { answer: refuse(failure("no-such-event", language)) };
      const decision = decideEventAction(openEvent(stored.entries), ORGANISER, action, contextOf(stored));
      return revisionBy(decision, stored, language);
    }).catch(() => refuse(failure("unsaved", language)));
    if (action.type !== "delete") await this.#load();
    return reply;
  }

  async #load(): Promise<void> {
    const fail = (code: keyof typeof FAILURES.ja) =>
      this.update({ connection: "lost", failure: failure(code, pageLanguage()) });
    const stored = await localEvent(this.#id).catch(() => null);
    if (!stored) return fail(stored === null ? "unreadable" : "no-such-event");
    const { entries } = stored;
    try {
      const event = openEvent(entries);
      const now = Math.max(Date.now(), event.updatedAt);
      this.update({ loaded: { event, entries }, connection: "live", now, failure: undefined });
    } catch {
      fail("too-new");
    }
  }
}
