import { ORGANISER } from "../../../event/event.ts";
import type { EventTerms } from "../../../event/terms.ts";
import type { EventAccess } from "../../../event/wire.ts";
import { sameJson } from "../../../match/patch.ts";
import { accept } from "../../../rules/result.ts";
import { thisBrowser } from "../../room/browser/this-browser.ts";
import { call, type Failure, persist, type Reply } from "../../room/client/api.ts";
import { newRequestId } from "../../room/client/sender.ts";
import { randomHex } from "../../ui/random.ts";
import { readStored, writeStored } from "../../ui/stored.ts";
import { rememberEvent } from "../memberships.ts";

const ATTEMPT_KEY = "event.attempt";

interface Attempt {
  readonly token: string;
  readonly id: string;
  readonly terms: EventTerms;
}

/** Gives the new event's id. The request is stored first, so the same terms sent after a reload reach the same event. */
export async function createServerEvent(
  terms: EventTerms,
  signal: AbortSignal,
  onTrouble: (failure: Failure) => void,
): Promise<Reply<string>> {
  const earlier = readStored<Attempt>(ATTEMPT_KEY);
  const { token, ...body } =
    earlier && sameJson(earlier.terms, terms) ? earlier : { token: randomHex(16), id: newRequestId(), terms };
  writeStored(ATTEMPT_KEY, { token, ...body });
  const send = () => call<EventAccess>(thisBrowser, "events", { method: "POST", token, body });
  const reply = await persist(send, signal, onTrouble);
  if (reply.ok) rememberEvent(reply.value.event, { token, player: ORGANISER, title: terms.name });
  if (reply.ok || !reply.refusal.passing) writeStored(ATTEMPT_KEY, undefined);
  return reply.ok ? accept(reply.value.event) : reply;
}
