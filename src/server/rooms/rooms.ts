import { findBot } from "../../analysis/rule-analysis.ts";
import { RULE_SETS } from "../../games/index.ts";
import type { ActRequest, CreateRequest, JoinRequest } from "../../room/actions.ts";
import {
  type Decided,
  type Decision,
  decideAction,
  decideBotMove,
  decideCallOff,
  decideCreation,
  decideEventRoom,
  decideJoin,
  decideRematch,
  decideUpkeep,
  type EventRoom,
} from "../../room/decide/decide.ts";
import type { Context } from "../../room/decide/draft.ts";
import type { RoomRefusal } from "../../room/refusals.ts";
import { seatsOf } from "../../room/seats.ts";
import type { Access } from "../../room/wire.ts";
import { accept, refuse, unwrap } from "../../rules/result.ts";
import type { Game } from "../../rules/rule-set.ts";
import { HEAD_START, isNewsToEvent, wakeTime, wasRestored } from "./due.ts";
import {
  digest,
  hmac,
  inviteFor,
  isRecruitLink,
  type Keys,
  newSecret,
  playerOf,
  rematchIdFor,
  roomIdFor,
  type Subscription,
  seatInvitedBy,
  withInvites,
} from "./keys.ts";
import { type Command, commandOf, type LoadedRoom, toRow } from "./loaded-room.ts";
import { type Answer, deny } from "./log-cache.ts";
import type { Decider, RoomCache, Write } from "./room-cache.ts";
import { timeSlices } from "./time-slices.ts";

const turnDown = (why: RoomRefusal) => refuse({ why });

export function accessTo({ room, keys }: LoadedRoom, token: string | null, invite: string | null): Access {
  const player = playerOf(room, keys, token && digest(token));
  const invites = room.seats.flatMap((held, seat) =>
    token && player !== null && held.invite?.by === player
      ? [{ seat, token: inviteFor(token, room.id, held.invite.serial) }]
      : [],
  );
  const { recruiting } = room;
  const recruit =
    token && player !== null && recruiting?.by === player ? inviteFor(token, room.id, recruiting.serial) : null;
  return { room: room.id, player, invites, invitedTo: seatInvitedBy(room, keys, invite), recruit };
}

/** Turns a request into the room's next entry: finds who is asking, lets the model decide, and keeps the secrets. */
export class Rooms {
  readonly #cache: RoomCache;
  readonly #generation: string;
  readonly #now: () => number;

  constructor(cache: RoomCache, generation: string, now: () => number) {
    this.#cache = cache;
    this.#generation = generation;
    this.#now = now;
  }

  async create(token: string, request: CreateRequest): Promise<Answer<Access>> {
    const id = roomIdFor(token, request.id);
    const decision = decideCreation(id, request, this.#context(id));
    if (!decision.ok) return refuse({ why: decision.refusal });
    const keys = { players: [digest(token)], invites: {}, secret: "", generation: "", subscriptions: [] };
    const command = commandOf(digest(token), request.id, request);
    const created = await this.#cache.create(id, { ...this.#writeOf(decision.value, keys, token), command });
    if (!created.ok) return created;
    const same = created.value.commands.get(command.name)?.content === command.content;
    return same ? accept(accessTo(created.value, token, null)) : deny({ code: "id-reused" });
  }

  async join(id: string, token: string, invite: string | null, request: JoinRequest): Promise<Answer<Access>> {
    const tokenHash = digest(token);
    const joined = await this.#once(id, commandOf(tokenHash, request.id, { invite }), (loaded) => {
      const { room, keys } = loaded;
      // Everyone has that link, and opening it twice must not take two seats.
      if (isRecruitLink(room, keys, invite) && seatsOf(room, playerOf(room, keys, tokenHash)).length > 0)
        return accept(null);
      const seat = seatInvitedBy(room, keys, invite);
      if (seat === null) return turnDown({ code: "bad-invite" });
      const players = keys.players.includes(tokenHash) ? keys.players : [...keys.players, tokenHash];
      const decision = decideJoin(room, players.indexOf(tokenHash), seat, request, this.#context(id, loaded));
      return this.#toWrite(loaded, decision, { ...keys, players }, token);
    });
    return joined.ok ? accept(accessTo(joined.value, token, null)) : joined;
  }

  /** Gives the number of the entry that the request made, now or when it was first sent. */
  async act(id: string, token: string | null, request: ActRequest): Promise<Answer<number>> {
    const tokenHash = token && digest(token);
    const command = commandOf(tokenHash, request.id, request.action);
    const acted = await this.#once(id, command, (loaded) => {
      const { room, keys } = loaded;
      const player = playerOf(room, keys, tokenHash);
      const context = this.#context(id, loaded);
      const decided = this.#toWrite(loaded, decideAction(room, player, request, context), keys, token);
      if (!decided.ok || request.action.type !== "rematch" || player === null) return decided;
      const rematch = this.#writeOf(unwrap(decideRematch(room, player, { ...context, size: 0 })), keys, token);
      return accept({ ...decided.value, first: toRow(context.rematchId(), rematch, rematch.wakeAt) });
    });
    return acted.ok
      ? accept(acted.value.commands.get(command.name)?.number ?? 0)
      : this.#cache.deletionBy(id, command, acted);
  }

  /** Does nothing if the room is there already. */
  async createForEvent(
    id: string,
    match: EventRoom,
    people: Pick<Keys, "players" | "subscriptions">,
  ): Promise<Answer<LoadedRoom>> {
    const decision = decideEventRoom(id, match, this.#context(id));
    if (!decision.ok) return refuse({ why: decision.refusal });
    return this.#cache.create(
      id,
      this.#writeOf(decision.value, { ...people, invites: {}, secret: "", generation: "" }, null),
    );
  }

  callOff(id: string): Promise<Answer<LoadedRoom>> {
    return this.#change(id, (loaded) =>
      loaded.room.calledOff
        ? accept(null)
        : this.#toWrite(loaded, decideCallOff(loaded.room, this.#context(id, loaded))),
    );
  }

  /** Gives the first players these tokens' hashes. An old token's devices and invites go with it. */
  rekey(id: string, hashes: readonly string[]): Promise<Answer<LoadedRoom>> {
    return this.#change(id, (loaded) => {
      const old = loaded.keys;
      const players = old.players.map((hash, player) => hashes[player] ?? hash);
      const isKept = (player: number) => players[player] === old.players[player];
      if (players.every((_, player) => isKept(player))) return accept(null);
      const write = this.#upkeepOf(loaded, false);
      const subscriptions = old.subscriptions.filter(({ player }) => isKept(player));
      const invites = { ...old.invites };
      for (const { invite } of loaded.room.seats)
        if (invite && invite.by !== null && !isKept(invite.by)) delete invites[invite.serial];
      return accept({ ...write, keys: { ...(write.keys ?? old), players, subscriptions, invites } });
    });
  }

  playBot(id: string, request: string, command: Game["command"]): Promise<Answer<LoadedRoom>> {
    return this.#change(id, (loaded) =>
      this.#toWrite(loaded, decideBotMove(loaded.room, request, command, this.#context(id, loaded))),
    );
  }

  upkeep(id: string): Promise<Answer<LoadedRoom>> {
    return this.#change(id, (loaded) => {
      const write = this.#upkeepOf(loaded, false);
      return accept(write.entry.facts.length > 0 ? write : null);
    });
  }

  /** Subscriptions are among a room's keys, so changing them takes an entry, which has no facts. */
  resubscribe(id: string, edit: (loaded: LoadedRoom) => Answer<readonly Subscription[]>): Promise<Answer<LoadedRoom>> {
    return this.#change(id, (loaded) => {
      const edited = edit(loaded);
      if (!edited.ok) return edited;
      const write = this.#upkeepOf(loaded, false);
      const keys = { ...(write.keys ?? loaded.keys), subscriptions: edited.value };
      return accept(edited.value === loaded.keys.subscriptions ? null : { ...write, keys });
    });
  }

  #once(id: string, command: Command, decide: Decider): Promise<Answer<LoadedRoom>> {
    return this.#change(id, (loaded) => {
      const earlier = loaded.commands.get(command.name);
      if (earlier) return earlier.content === command.content ? accept(null) : deny({ code: "id-reused" });
      const decided = decide(loaded);
      return decided.ok && decided.value ? accept(Object.assign(decided.value, { command })) : decided;
    });
  }

  /** Nothing is decided in a restored room until its dice have been renewed. */
  #change(id: string, decide: Decider): Promise<Answer<LoadedRoom>> {
    return this.#cache.change(id, (loaded) =>
      wasRestored(loaded, this.#generation)
        ? accept({ ...this.#upkeepOf(loaded, true), andThen: true })
        : decide(loaded),
    );
  }

  #upkeepOf(loaded: LoadedRoom, restored: boolean): Write {
    const decision = decideUpkeep(loaded.room, restored, this.#context(loaded.room.id, loaded));
    return unwrap(this.#toWrite(loaded, decision));
  }

  #toWrite(loaded: LoadedRoom, decision: Decision, keys = loaded.keys, token: string | null = null): Answer<Write> {
    if (!decision.ok) return refuse({ why: decision.refusal, match: loaded.room.match });
    return accept(this.#writeOf(decision.value, keys, token, loaded.keys));
  }

  #writeOf({ entry, after, secret, resume }: Decided, before: Keys, token: string | null, stored?: Keys): Write {
    const withSecret = secret === before.secret ? before : { ...before, secret, generation: this.#generation };
    const keys = token === null ? withSecret : withInvites(withSecret, after, entry, token);
    return {
      entry,
      after,
      keys: keys === stored ? undefined : keys,
      wakeAt: isNewsToEvent(after, entry) ? entry.at + HEAD_START : wakeTime(after, entry.awaited, entry.at),
      resume: resume && (() => this.#writeOf(resume(), before, token, stored)),
    };
  }

  #context(id: string, loaded?: LoadedRoom): Context {
    return {
      // Two processes' clocks may disagree, and a room's times must not run backwards.
      at: Math.max(this.#now(), loaded?.room.updatedAt ?? 0),
      size: loaded?.size ?? 0,
      secret: loaded?.keys.secret ?? "",
      newSecret,
      hmac,
      ruleSets: RULE_SETS,
      hasBot: (rules, bot) => findBot(rules, bot) !== undefined,
      rematchId: () => rematchIdFor(id),
      wantsPause: timeSlices(),
    };
  }
}
