import type { EventAction } from "../../../event/actions.ts";
import type { EventExport } from "../../../event/entries.ts";
import { ORGANISER } from "../../../event/event.ts";
import { extendEvent, openEvent } from "../../../event/fold.ts";
import type { Character } from "../../../event/terms.ts";
import type { EventAccess } from "../../../event/wire.ts";
import { INVITE_HEADER, type Receipt } from "../../../room/wire.ts";
import { followInPage } from "../../room/browser/follow-in-page.ts";
import { thisBrowser } from "../../room/browser/this-browser.ts";
import { outbox } from "../../room/browser/use-outbox.ts";
import type { Reply } from "../../room/client/api.ts";
import type { Parcel } from "../../room/client/deliver.ts";
import { eventPath } from "../../room/client/device.ts";
import { newDiceValue } from "../../room/client/kept-dice.ts";
import { LiveLog, type LogKind } from "../../room/client/live-log.ts";
import { newRequestId } from "../../room/client/sender.ts";
import { rememberEvent, sendNewToken } from "../memberships.ts";
import { type EventKeeper, type LoadedEvent, TOO_NEW } from "./keeper.ts";

const EVENT: LogKind<LoadedEvent, EventExport> = {
  addressOf: (id) => ({ id, path: eventPath(id), lengthPath: `${eventPath(id)}/me` }),
  open: ({ entries }, server) => ({ event: openEvent(entries), entries, server }),
  extend: ({ event, entries, server }, more) => ({
    event: extendEvent(event, more),
    entries: [...entries, ...more],
    server,
  }),
  stateOf: ({ event }) => event,
  tooNew: TOO_NEW,
};

/** An event on the server, which is followed and sent to as a room is. */
export class ServerKeeper extends LiveLog<LoadedEvent, EventExport> implements EventKeeper {
  constructor(id: string) {
    super(EVENT, thisBrowser, id);
  }

  watch(signal: AbortSignal): void {
    followInPage(this, signal);
  }

  act(action: EventAction): Promise<Reply<unknown>> {
    const { token } = rememberEvent(this.id, {});
    const body = { id: newRequestId(), action };
    return this.#send<Receipt>({ room: this.id, path: "event-actions", token, body }, ({ number }) => number);
  }

  /** `isNobody` if the server knows no one by this browser's token. */
  async signUp(character: Character, invite: string, isNobody: boolean): Promise<Reply<unknown>> {
    const { token: held, player, others } = rememberEvent(this.id, {});
    const organiser = others?.find((role) => role.player === ORGANISER)?.token;
    const body = { id: newRequestId(), ...character, value: newDiceValue(), organiser };
    const send = (token: string) =>
      this.#send<EventAccess>(
        { room: this.id, path: "sign-up", token, headers: { [INVITE_HEADER]: invite }, body },
        ({ length }) => length - 1,
      );
    // A link that was ended may be known to others, so it never becomes anyone's again.
    const reply = await (player !== undefined && isNobody ? sendNewToken(this.id, send) : send(held));
    if (reply.ok && reply.value.entrant !== null) rememberEvent(this.id, { player: reply.value.entrant });
    return reply;
  }

  #send<Value>(parcel: Parcel, entryOf: (answer: Value) => number): Promise<Reply<Value>> {
    return this.awaitEntry(
      outbox.send<Value>(parcel, () => this.isInView),
      entryOf,
    );
  }
}
