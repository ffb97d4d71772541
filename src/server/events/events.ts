import type { CreateEventRequest, EventActRequest, SignUpRequest } from "../../event/actions.ts";
import {
  decideEventAction,
  decideEventCreation,
  decideReport,
  decideSignUp,
  type EventDecision,
} from "../../event/decide/decide.ts";
import type { EventContext } from "../../event/decide/draft.ts";
import type { RoomReport } from "../../event/decide/results.ts";
import { ORGANISER } from "../../event/event.ts";
import { MAX_EVENT_ENTRIES } from "../../event/limits.ts";
import type { EventAccess } from "../../event/wire.ts";
import { RULE_SETS } from "../../games/index.ts";
import { accept, refuse } from "../../rules/result.ts";
import { HEAD_START } from "../rooms/due.ts";
import { digest, eventIdFor, inviteFor, matchRoomIdFor, newSecret, type Subscription } from "../rooms/keys.ts";
import { type Command, commandOf } from "../rooms/loaded-room.ts";
import type { Answer, Write } from "../rooms/log-cache.ts";
import { type EventCache, type EventChange, type EventKeys, type LoadedEvent, NO_KEYS } from "./loaded-event.ts";

type EventWrite = Answer<Write<EventChange> | null>;

/** These leave a room to be made or called off. */
const ROOM_WORK = ["opened", "voided", "decided"];
export const leavesRoomWork = ({ entry }: EventChange): boolean =>
  entry.facts.some(({ type }) => ROOM_WORK.includes(type));

function whose({ keys }: LoadedEvent, token: string | null): number | null {
  const player = token ? keys.players.indexOf(digest(token)) : -1;
  return player < 0 ? null : player;
}

const isInvited = ({ event, keys }: LoadedEvent, invite: string | null): boolean =>
  event.signUp !== null && invite !== null && digest(invite) === keys.invite;

export function accessToEvent(loaded: LoadedEvent, token: string | null, invite: string | null): EventAccess {
  const { id, signUp } = loaded.event;
  const player = whose(loaded, token);
  const organiser = player === ORGANISER;
  const own = token && organiser && signUp !== null ? inviteFor(token, id, signUp) : null;
  return { event: id, organiser, entrant: organiser ? null : player, invite: own, invited: isInvited(loaded, invite) };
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
    const write = this.#toWrite(id, NO_KEYS, decideEventCreation(id, request.terms, this.#context(id)), token);
    if (!write.ok) return write;
    const keys = { ...write.value.keys, players: [digest(token)] };
    const created = await this.#cache.create(id, { ...write.value, keys, command });
    if (!created.ok) return created;
    const same = created.value.commands.get(command.name)?.content === command.content;
    return same ? accept(accessToEvent(created.value, token, null)) : refuse({ why: { code: "id-reused" } });
  }

  async signUp(id: string, token: string, invite: string | null, request: SignUpRequest): Promise<Answer<EventAccess>> {
    const signed = await this.#once(id, commandOf(digest(token), request.id, request), (loaded) => {
      if (!isInvited(loaded, invite)) return refuse({ why: { code: "bad-sign-up" } });
      if (whose(loaded, token) !== null) return refuse({ why: { code: "already-signed-up" } });
      const { fighter, look, value } = request;
      return this.#toWrite(
        id,
        loaded.keys,
        decideSignUp(loaded.event, { fighter, look }, value, this.#context(id, loaded)),
        token,
      );
    });
    return signed.ok ? accept(accessToEvent(signed.value, token, null)) : signed;
  }

  /** Gives the number of the entry that the request made, now or when it was first sent. */
  async act(id: string, token: string, request: EventActRequest): Promise<Answer<number>> {
    const command = commandOf(digest(token), request.id, request.action);
    const acted = await this.#once(id, command, (loaded) => {
      const decision = decideEventAction(loaded.event, whose(loaded, token), request.action, this.#context(id, loaded));
      return this.#toWrite(id, loaded.keys, decision, token);
    });
    return acted.ok
      ? accept(acted.value.commands.get(command.name)?.number ?? 0)
      : this.#cache.deletionBy(id, command, acted);
  }

  report(id: string, report: RoomReport): Promise<Answer<LoadedEvent>> {
    return this.#cache.change(id, (loaded): EventWrite => {
      const write = this.#toWrite(id, loaded.keys, decideReport(loaded.event, report, this.#context(id, loaded)), null);
      return write.ok && write.value.entry.facts.length === 0 ? accept(null) : write;
    });
  }

  /** Subscriptions are among an event's keys, so changing them takes an entry, which has no facts. */
  resubscribe(
    id: string,
    token: string,
    edit: (all: readonly Subscription[], player: number) => readonly Subscription[],
  ) {
    return this.#cache.change(id, (loaded): EventWrite => {
      const player = whose(loaded, token);
      if (player === null) return refuse({ why: { code: "not-in-event" } });
      const subscriptions = edit(loaded.keys.subscriptions, player);
      if (subscriptions === loaded.keys.subscriptions) return accept(null);
      if (loaded.event.length >= MAX_EVENT_ENTRIES) return refuse({ why: { code: "event-full" } });
      const entry = { number: loaded.event.length, at: this.#context(id, loaded).at, by: null, facts: [] };
      return accept({ entry, keys: { subscriptions }, wakeAt: null });
    });
  }

  #once(
    id: string,
    command: Command,
    decide: (loaded: LoadedEvent) => Answer<Write<EventChange>>,
  ): Promise<Answer<LoadedEvent>> {
    return this.#cache.change(id, (loaded): EventWrite => {
      const earlier = loaded.commands.get(command.name);
      if (earlier) return earlier.content === command.content ? accept(null) : refuse({ why: { code: "id-reused" } });
      const decided = decide(loaded);
      return decided.ok ? accept({ ...decided.value, command }) : decided;
    });
  }

  #toWrite(id: string, before: EventKeys, decision: EventDecision, token: string | null): Answer<Write<EventChange>> {
    if (!decision.ok) return refuse({ why: decision.refusal });
    const { entry, secret } = decision.value;
    let keys: Partial<EventKeys> = secret === before.secret ? {} : { secret, generation: this.#generation };
    for (const fact of entry.facts) {
      if (fact.type === "signed-up")
        keys = { ...keys, players: [...before.players, token && fact.value ? digest(token) : ""] };
      if (fact.type === "sign-up-set" && token && fact.serial !== null)
        keys = { ...keys, invite: digest(inviteFor(token, id, fact.serial)) };
    }
    return accept({ entry, keys, wakeAt: leavesRoomWork({ entry }) ? entry.at + HEAD_START : null });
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
