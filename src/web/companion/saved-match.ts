import { findRuleSet } from "../../games/index.ts";
import { lookBack } from "../../match/history.ts";
import { type Match, openRecord } from "../../match/match.ts";
import { bilingual, inBoth } from "../../text/language.ts";
import { excerptOfLog } from "../../text/log-excerpt.ts";
import { describeAwaited } from "../../text/refusals.ts";
import { describeResult } from "../../text/result.ts";
import { wordsOf } from "../../text/rule-text.ts";
import { randomHex } from "../ui/random.ts";
import {
  dropUnwritten,
  isDeleted,
  type Listing,
  leaveUnwritten,
  listSaves,
  loadSave,
  type Save,
  storedRevision,
  watchSaves,
  writeSave,
} from "./saves.ts";
import { type Session, storedSession } from "./session.ts";

const UNDER_WAY = bilingual(
  (turn: number, awaited: string) => `第${turn}ターン・次は${awaited}`,
  (turn, awaited) => `Turn ${turn}, next: ${awaited}`,
);

export interface Snapshot {
  readonly session: Session;
  /** `unsaved`: storage refused the last write. `overtaken`: a step was dropped for another tab's. */
  readonly trouble?: "unsaved" | "overtaken";
  /** Whether the session came from another tab, whose bots should be left to it. */
  readonly foreign?: boolean;
  readonly deleted?: boolean;
}

const titleOf = ({ rules, state }: Match) => wordsOf(rules, "ja").sideNames(state.settings).join(" vs ");

export function listingOf(id: string, revision: number, { match, identity }: Session): Listing {
  const { rules, state } = match;
  const [last] = lookBack(match);
  return {
    id,
    identity,
    revision,
    savedAt: Date.now(),
    title: titleOf(match),
    rules: inBoth((language) => wordsOf(rules, language).title),
    status: inBoth((language) =>
      state.outcome
        ? describeResult(state, language)
        : UNDER_WAY[language](state.turn, describeAwaited(match, language)),
    ),
    latest: last && inBoth((language) => excerptOfLog(match, [last.index], language)[0]?.text ?? ""),
    finished: state.outcome !== null,
  };
}

const saveOf = ({ match, ...rest }: Session): Save => ({ ...rest, record: match.record });

async function loadSession(id: string): Promise<{ session: Session; revision: number } | undefined> {
  const loaded = await loadSave(id);
  const rules = loaded && findRuleSet(loaded.save.record.rules.id);
  if (!loaded || !rules) return undefined;
  const { record, ...rest } = loaded.save;
  return { session: storedSession(openRecord(rules, record), rest), revision: loaded.revision };
}

export interface Stored {
  readonly id: string;
  readonly session: Session;
}

/** The saves that may be copies of a match, the latest first: those with its identity or its fighters. */
export async function savesLike(match: Match, identity: string | undefined): Promise<Stored[]> {
  const title = titleOf(match);
  const like = (await listSaves()).filter((each) => (each.identity ?? each.id) === identity || each.title === title);
  const loading = like.map(async ({ id }) => {
    const loaded = await loadSession(id);
    return loaded ? [{ id, session: loaded.session }] : [];
  });
  return (await Promise.all(loading)).flat();
}

/** One match, kept in step with its save. It plays on in memory if storage fails. */
export class SavedMatch {
  readonly id: string;
  #snapshot: Snapshot;
  #revision: number;
  #written: Session | undefined;
  /** The `savedAt` of the last write that was begun. */
  #underWay: number | undefined;
  #queue: Promise<void> = Promise.resolve();
  readonly #listeners = new Set<() => void>();

  constructor(id: string, session: Session, revision: number) {
    this.id = id;
    this.#snapshot = { session };
    this.#revision = revision;
    this.#written = revision > 0 ? session : undefined;
    watchSaves((changed) => changed === id && this.#sync());
    addEventListener("pagehide", () => this.#leave());
    this.#sync();
  }

  readonly snapshot = (): Snapshot => this.#snapshot;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    // A tab that slept may have missed an announcement.
    document.addEventListener("visibilitychange", this.#sync);
    return () => {
      this.#listeners.delete(listener);
      document.removeEventListener("visibilitychange", this.#sync);
    };
  };

  update(change: (session: Session) => Session): void {
    const { session, trouble } = this.#snapshot;
    dropUnwritten(this.id);
    this.#show({ session: change(session), trouble: trouble === "unsaved" ? trouble : undefined });
    this.#sync();
  }

  readonly #sync = (): void => {
    this.#queue = this.#queue
      .then(() => (this.#written === this.#snapshot.session ? this.#catchUp() : this.#write()))
      .catch(() => this.#show({ ...this.#snapshot, trouble: "unsaved" }));
  };

  async #write(): Promise<void> {
    const { session } = this.#snapshot;
    const listing = listingOf(this.id, this.#revision + 1, session);
    this.#underWay = listing.savedAt;
    if (!(await writeSave(listing, saveOf(session)))) return this.#catchUp();
    [this.#written, this.#revision] = [session, listing.revision];
    if (this.#snapshot.trouble === "unsaved") this.#show({ session: this.#snapshot.session });
  }

  #leave(): void {
    const { session, trouble, deleted } = this.#snapshot;
    if (this.#written === session || trouble === "unsaved" || deleted) return;
    const listing = listingOf(this.id, this.#revision + 1, session);
    leaveUnwritten({ listing, save: saveOf(session), underWay: this.#underWay });
  }

  async #catchUp(): Promise<void> {
    if (await isDeleted(this.id)) return this.#show({ session: this.#snapshot.session, deleted: true });
    if ((await storedRevision(this.id)) <= this.#revision) return;
    const stored = await loadSession(this.id);
    if (!stored) return;
    const overtaken = this.#written !== this.#snapshot.session;
    [this.#written, this.#revision] = [stored.session, stored.revision];
    this.#show({ session: stored.session, foreign: true, trouble: overtaken ? "overtaken" : undefined });
  }

  #show(snapshot: Snapshot): void {
    this.#snapshot = snapshot;
    for (const listener of this.#listeners) listener();
  }
}

const opened = new Map<string, Promise<SavedMatch | undefined>>();

export function openSavedMatch(id: string): Promise<SavedMatch | undefined> {
  const opening =
    opened.get(id) ??
    loadSession(id).then(
      (stored) => stored && new SavedMatch(id, stored.session, stored.revision),
      () => undefined,
    );
  opened.set(id, opening);
  return opening;
}

/** Returns the new match's address. Only a match that came from elsewhere has an identity already. */
export function saveNewMatch(session: Session, identity = randomHex(8)): string {
  const id = randomHex(8);
  opened.set(id, Promise.resolve(new SavedMatch(id, { ...session, identity }, 0)));
  // Asks the browser not to clear the saves when space runs short. Plain HTTP cannot ask.
  navigator.storage?.persist();
  return `/match/${id}`;
}
