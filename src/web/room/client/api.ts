import type { RefusalBody } from "../../../room/wire.ts";
import { accept, type Result, refuse } from "../../../rules/result.ts";
import { bilingual } from "../../../text/language.ts";
import type { Device } from "./device.ts";

const UNREACHABLE = bilingual(
  "サーバーにつながりません。通信状況を確かめてください。",
  "The server cannot be reached. Check your connection.",
);

const UNCACHED = { cache: "no-store" } as const;
const TRY_AGAIN = [429, 503, 507];
const SEND_TIMEOUT_MS = 20_000;
const LONGEST_PAUSE_MS = 5000;

export interface Failure {
  readonly code: string;
  readonly message: string;
  /** The same request may succeed later. */
  readonly passing: boolean;
}

export type Reply<Value> = Result<Value, Failure>;

interface Sending {
  readonly method?: "POST" | "PUT" | "DELETE";
  readonly token?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: object;
}

export async function call<Value>(
  device: Device,
  path: string,
  { method, token, headers, body }: Sending = {},
): Promise<Reply<Value>> {
  const language = device.language();
  try {
    const response = await fetch(device.apiUrl + path, {
      method,
      body: body && JSON.stringify(body),
      ...UNCACHED,
      signal: body && AbortSignal.timeout(SEND_TIMEOUT_MS),
      headers: {
        "accept-language": language,
        ...(body && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    const answer = response.status === 204 ? undefined : await response.json();
    if (response.ok) return accept(answer as Value);
    const { code, message } = (answer as RefusalBody).error;
    return refuse({ code, message, passing: TRY_AGAIN.includes(response.status) });
  } catch {
    // No answer, or one from a proxy whose server is away.
    return refuse({ code: "unreachable", message: UNREACHABLE[language], passing: true });
  }
}

export const pauseAfter = (failures: number): number =>
  Math.min(LONGEST_PAUSE_MS, 300 * 2 ** failures) * (0.75 + Math.random() / 4);

/** Repeats a request until it gets a final answer, or `signal` is aborted. */
export async function persist<Value>(
  send: () => Promise<Reply<Value>>,
  signal: AbortSignal,
  onTrouble?: (failure: Failure) => void,
): Promise<Reply<Value>> {
  for (let failures = 0; ; failures++) {
    const reply = await send();
    if (reply.ok || !reply.refusal.passing) return reply;
    onTrouble?.(reply.refusal);
    await new Promise((resume) => setTimeout(resume, pauseAfter(failures)));
    if (signal.aborted) return reply;
  }
}
