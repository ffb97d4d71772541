import { generateRequestDetails, getVapidHeaders, type VapidKeys } from "web-push";
import type { PushRequest } from "../../room/wire.ts";

/** Chrome, Firefox, Safari and Edge. An endpoint comes from a client, so nothing else is ever contacted. */
const PUSH_SERVICES =
  /^https:\/\/(?:fcm\.googleapis\.com|jmt17\.google\.com|(?:[\w-]+\.)+(?:push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

const HOUR = 3_600_000;
export const MESSAGE_LIFE = 72 * HOUR;
/** Apple wants a token to be kept for at least an hour, and to expire within a day. */
const TOKEN_USE = 6 * HOUR;
const TOKEN_LIFE = 12 * HOUR;
const TIMEOUT = 10_000;
const REASON_LENGTH = 300;

export function isKnownService(endpoint: string, origins: readonly string[]): boolean {
  const { origin, username, password } = new URL(endpoint);
  return !username && !password && (PUSH_SERVICES.test(origin) || origins.includes(origin));
}

export interface Message {
  readonly device: PushRequest;
  /** A later message on a topic replaces one that the device has not had. */
  readonly topic: string;
  readonly text: string;
}

export interface Reply {
  readonly status: number;
  /** The service's own words, fit for the log. */
  readonly reason: string;
  /** The time before which the service wants no more. */
  readonly retryAt: number | undefined;
}

/** The header holds either seconds or a date. */
function retryTime(header: string | null, now: number): number | undefined {
  if (header === null) return undefined;
  const time = /^\d+$/.test(header) ? now + Number(header) * 1000 : Date.parse(header);
  return time > now ? time : undefined;
}

/** Windows explains in a header, and the others in the body. Any of them may quote the device's address or the token. */
async function reasonOf(response: Response): Promise<string> {
  const body = await response.text().catch(() => "");
  const reason = response.headers.get("x-wns-error-description") ?? body;
  return reason
    .slice(0, 10 * REASON_LENGTH)
    .replace(/[\w%+/=:.-]{40,}/g, "…")
    .trim()
    .slice(0, REASON_LENGTH);
}

/** Makes single requests to push services, as RFC 8030 and RFC 8292 describe them. */
export class PushClient {
  readonly #keys: VapidKeys;
  readonly #contact: string;
  readonly #now: () => number;
  readonly #signal: AbortSignal;
  readonly #tokens = new Map<string, { readonly header: string; readonly signedAt: number }>();

  constructor(keys: VapidKeys, contact: string, now: () => number, signal: AbortSignal) {
    this.#keys = keys;
    this.#contact = contact;
    this.#now = now;
    this.#signal = signal;
  }

  post(message: Message): Promise<Reply> {
    // Node 20 collects an AbortSignal.timeout that only AbortSignal.any holds, and it then never fires.
    const overdue = new AbortController();
    const timer = setTimeout(() => overdue.abort(), TIMEOUT);
    return this.#request(message, AbortSignal.any([this.#signal, overdue.signal])).finally(() => clearTimeout(timer));
  }

  async #request({ device, topic, text }: Message, signal: AbortSignal): Promise<Reply> {
    const { headers, body } = generateRequestDetails(device, text, {
      TTL: MESSAGE_LIFE / 1000,
      urgency: "high",
      topic,
    });
    const response = await fetch(device.endpoint, {
      method: "POST",
      headers: { ...headers, Authorization: this.#authorization(new URL(device.endpoint).origin) },
      body: new Uint8Array(body),
      redirect: "manual",
      signal,
    });
    const retryAt = retryTime(response.headers.get("retry-after"), this.#now());
    return { status: response.status, reason: await reasonOf(response), retryAt };
  }

  #authorization(service: string): string {
    const now = this.#now();
    for (const [origin, { signedAt }] of this.#tokens) if (now >= signedAt + TOKEN_USE) this.#tokens.delete(origin);
    const kept = this.#tokens.get(service);
    if (kept) return kept.header;
    const { publicKey, privateKey } = this.#keys;
    const expiry = Math.floor((now + TOKEN_LIFE) / 1000);
    const header = getVapidHeaders(service, this.#contact, publicKey, privateKey, "aes128gcm", expiry).Authorization;
    this.#tokens.set(service, { header, signedAt: now });
    return header;
  }
}
