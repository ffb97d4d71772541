import type { CreateEventRequest, EventAction, EventActRequest, SignUpRequest } from "../../event/actions.ts";
import {
  decideEventAction,
  decideEventCreation,
  decideRenewal,
  decideReport,
  decideRoomDeletion,
  decideSignUp,
  type EventDecision,
  fullnessOf,
} from "../../event/decide/decide.ts";
import type { EventContext } from "../../event/decide/draft.ts";
import type { RoomReport } from "../../event/decide/results.ts";
import type { EventFact } from "../../event/entries.ts";
import { type ClubEvent, entrantOf, ORGANISER } from "../../event/event.ts";
import { ENTRANTS_SHARE } from "../../event/limits.ts";
import type { EventAccess } from "../../event/wire.ts";
import { RULE_SETS } from "../../games/index.ts";
import { accept, refuse, unwrap } from "../../rules/result.ts";
import { HEAD_START } from "../rooms/due.ts";
import { digest, eventIdFor, inviteFor, matchRoomIdFor, newSecret, type Subscription } from "../rooms/keys.ts";
import { type Command, commandOf } from "../rooms/loaded-room.ts";
import type { Answer, Write } from "../rooms/log-cache.ts";
import { type EventCache, type EventChange, type LoadedEvent, matchesTouched } from "./loaded-event.ts";

type EventWrite = Answer<Write<EventChange> | null>;

/** For each person. Removing a device is always let in. */
const MAX_DEVICE_CHANGES = 40;

function whose({ keys }: LoadedEvent, token: string | null): number | null {
  const player = token ? keys.players.indexOf(digest(token)) : -1;
  return player < 0 ? null : player;
}

const isInvited = ({ event, keys }: LoadedEvent, invite: string | null): boolean =>
  event.signUp !== null && invite !== null && [keys.invite, ...keys.earlierInvites].includes(digest(invite));

export function accessToEvent(loaded: LoadedEvent, token: string | null, invite: string | null): EventAccess {
  const { id, length, signUp } = loaded.event;
  const player = whose(loaded, token);
  const organiser = player === ORGANISER;
  const own = token && organiser && signUp !== null ? inviteFor(token, id, signUp) : null;
  return {
    event: id,
    length,
    organiser,
    entrant: organiser ? null : player,
    invite: own,
    invited: isInvited(loaded, invite),
  };
}

/** The rooms in which the token's entrant has yet to get a result. */
export function openRoomsOf(loaded: LoadedEvent, token: string): string[] {
  const entrant = whose(loaded, token);
  return loaded.event.matches.flatMap(({ room, entrants, result, voided }) =>
    room && !result && !voided && entrants.some((each) => each === entrant) ? room : [],
  );
}

/** One who left before they had a place in the bracket. */
const mayComeAgain = (event: ClubEvent, player: number): boolean =>
  player !== ORGANISER &&
  ["withdrawn", "removed"].includes(entrantOf(event, player).status) &&
  !event.seeds.includes(player);

/** The keys that one of an action's facts changes. */
function keysAfter(
  { event, keys, devices }: LoadedEvent,
  fact: EventFact,
  action: EventAction,
  token: string,
): EventChange["keys"] {
  if (fact.type === "signed-up") return { players: [...keys.players, ""] };
  if (fact.type === "sign-up-set" && fact.serial !== null)
    return { invite: digest(inviteFor(token, event.id, fact.serial)), earlierInvites: [] };
  if (fact.type !== "reissued" || action.type !== "reissue") return undefined;
  return {
    players: keys.players.with(fact.entrant, digest(action.token)),
    devices: { [fact.entrant]: { subscriptions: [], changes: devices[fact.entrant]?.changes ?? 0 } },
    ...(fact.entrant === ORGANISER &&
      event.signUp !== null && {
        invite: digest(inviteFor(action.token, event.id, event.signUp)),
        earlierInvites: [...keys.earlierInvites, keys.invite],
      }),
  };
}

/** Turns a request into an event's next entry: finds who is asking, lets the model decide, and keeps the secrets. */
export class Events {
  readonly #cache: EventCache;
  readonly #generation: string;
  readonly #now: () => number;

  constructor(cache: EventCache, generation: string, now: () => number) {
    this.#cache = cache;
    this.#generation = generation;
    this.#now = now;
  }

  async create(token: string, request: CreateEventRequest): Promise<Answer<EventAccess>> {
    const id = eventIdFor(token, request.id);
    const command = commandOf(digest(token), request.id, request);
    const write = this.#toWrite(undefined, decideEventCreation(id, request.terms, this.#context(id)));
    if (!write.ok) return write;
    const invite = digest(inviteFor(token, id, 0));
    const keys = { ...write.value.keys, players: [digest(token)], invite, inStep: this.#generation };
    const created = await this.#cache.create(id, { ...write.value, keys, command });
    if (!created.ok) return created;
    const same = created.value.commands.get(command.name)?.content === command.content;
    return same ? accept(accessToEvent(created.value, token, null)) : refuse({ why: { code: "id-reused" } });
  }

  async signUp(id: string, token: string, invite: string | null, request: SignUpRequest): Promise<Answer<EventAccess>> {
    const signed = await this.#once(id, commandOf(digest(token), request.id, request), (loaded) => {
      if (!isInvited(loaded, invite)) return refuse({ why: { code: "bad-sign-up" } });
      const known = whose(loaded, token);
      if (known !== null && !mayComeAgain(loaded.event, known)) return refuse({ why: { code: "already-signed-up" } });
      const { fighter, look, value, organiser } = request;
      const organises = organiser !== undefined;
      if (organises && whose(loaded, organiser) !== ORGANISER) return refuse({ why: { code: "not-the-organiser" } });
      const others = loaded.keys.players.map((hash, player) => (player === known ? "" : hash));
      const decision = decideSignUp(loaded.event, { fighter, look, value, organises }, this.#context(id, loaded));
      return this.#toWrite(loaded, decision, () => ({ players: [...others, digest(token)] }));
    });
    return signed.ok ? accept(accessToEvent(signed.value, token, null)) : signed;
  }

  /** Gives the number of the entry that the request made, now or when it was first sent. */
  async act(id: string, token: string, request: EventActRequest): Promise<Answer<number>> {
    const command = commandOf(digest(token), request.id, request.action);
    const acted = await this.#once(id, command, (loaded) => {
      const { action } = request;
      const decision = decideEventAction(loaded.event, whose(loaded, token), action, this.#context(id, loaded));
      if (decision.ok && action.type === "reissue" && whose(loaded, action.token) !== null)
        return refuse({ why: { code: "already-signed-up" } });
      return this.#toWrite(loaded, decision, (fact) => keysAfter(loaded, fact, action, token));
    });
    return acted.ok
      ? accept(acted.value.commands.get(command.name)?.number ?? 0)
      : this.#cache.deletionBy(id, command, acted);
  }

  report(id: string, report: RoomReport): Promise<Answer<LoadedEvent>> {
    return this.#hear(id, (event, context) => decideReport(event, report, context));
  }

  reportDeletion(id: string, match: number, room: string): Promise<Answer<LoadedEvent>> {
    return this.#hear(id, (event, context) => decideRoomDeletion(event, match, room, context));
  }

  /** A backup may have caught an event and its rooms at different moments. */
  wasRestored({ keys }: LoadedEvent): boolean {
    return keys.inStep !== this.#generation;
  }

  /** Call it once every room of a restored event has been gone through. */
  markInStep(id: string): Promise<Answer<LoadedEvent>> {
    return this.#change(id, (loaded) =>
      accept(this.wasRestored(loaded) ? this.#keysOnly(loaded, { inStep: this.#generation }) : null),
    );
  }

  resubscribe(
    id: string,
    token: string,
    edit: (own: readonly Subscription[], player: number) => readonly Subscription[],
  ): Promise<Answer<LoadedEvent>> {
    return this.#change(id, (loaded): EventWrite => {
      const player = whose(loaded, token);
      if (player === null) return refuse({ why: { code: "not-in-event" } });
      const { subscriptions: before = [], changes = 0 } = loaded.devices[player] ?? {};
      const subscriptions = edit(before, player);
      if (subscriptions === before) return accept(null);
      if (subscriptions.length >= before.length) {
        if (changes >= MAX_DEVICE_CHANGES)
          return refuse({ why: { code: "too-many-changes", limit: MAX_DEVICE_CHANGES } });
        if (fullnessOf(loaded.event, loaded.size) >= ENTRANTS_SHARE) return refuse({ why: { code: "event-full" } });
      }
      return accept(this.#keysOnly(loaded, { devices: { [player]: { subscriptions, changes: changes + 1 } } }));
    });
  }

  /** News that the event already has takes no entry. */
  #hear(id: string, decide: (event: ClubEvent, context: EventContext) => EventDecision): Promise<Answer<LoadedEvent>> {
    return this.#change(id, (loaded): EventWrite => {
      const write = this.#toWrite(loaded, decide(loaded.event, this.#context(id, loaded)));
      return write.ok && write.value.entry.facts.length === 0 ? accept(null) : write;
    });
  }

  #once(
    id: string,
    command: Command,
    decide: (loaded: LoadedEvent) => Answer<Write<EventChange>>,
  ): Promise<Answer<LoadedEvent>> {
    return this.#change(id, (loaded): EventWrite => {
      const earlier = loaded.commands.get(command.name);
      if (earlier) return earlier.content === command.content ? accept(null) : refuse({ why: { code: "id-reused" } });
      const decided = decide(loaded);
      return decided.ok ? accept({ ...decided.value, command }) : decided;
    });
  }

  /** In a restored event, a new commitment is stored before anything is decided. */
  #change(id: string, decide: (loaded: LoadedEvent) => EventWrite): Promise<Answer<LoadedEvent>> {
    return this.#cache.change(id, (loaded) => {
      if (loaded.keys.generation === this.#generation) return decide(loaded);
      const renewal = this.#toWrite(loaded, decideRenewal(loaded.event, this.#context(id, loaded)));
      return accept({ ...unwrap(renewal), andThen: true });
    });
  }

  /** Changing keys takes an entry, which has no facts. */
  #keysOnly(loaded: LoadedEvent, keys: EventChange["keys"]): Write<EventChange> {
    const { id, length } = loaded.event;
    return { entry: { number: length, at: this.#context(id, loaded).at, by: null, facts: [] }, keys, wakeAt: null };
  }

  #toWrite(
    loaded: LoadedEvent | undefined,
    decision: EventDecision,
    keysFor?: (fact: EventFact) => EventChange["keys"],
  ): Answer<Write<EventChange>> {
    if (!decision.ok) return refuse({ why: decision.refusal });
    const { entry, secret } = decision.value;
    const keys = secret === loaded?.keys.secret ? {} : { secret, generation: this.#generation };
    for (const fact of entry.facts) Object.assign(keys, keysFor?.(fact));
    const leavesWork = loaded && entry.facts.some((fact) => matchesTouched(loaded.event, fact).length > 0);
    return accept({ entry, keys, wakeAt: leavesWork ? entry.at + HEAD_START : null });
  }

  #context(id: string, loaded?: LoadedEvent): EventContext {
    return {
      ruleSets: RULE_SETS,
      at: Math.max(this.#now(), loaded?.event.updatedAt ?? 0),
      size: loaded?.size ?? 0,
      // After a restore, the secret may have been published in an entry that was lost.
      secret: loaded?.keys.generation === this.#generation ? loaded.keys.secret : "",
      newSecret,
      // So may a match's number, and its room must then be a new one.
      roomFor: (match) => matchRoomIdFor(id, match, this.#generation),
    };
  }
}
