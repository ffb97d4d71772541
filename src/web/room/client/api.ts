import type { RefusalBody } from "../../../room/wire.ts";
import { accept, type Result, refuse } from "../../../rules/result.ts";
import { bilingual, type Language } from "../../../text/language.ts";
import { dropDeadConnectionsOnce } from "./dead-connections.ts";
import type { Device } from "./device.ts";
import { awaitAnswer, pauseAfter } from "./patience.ts";

const UNREACHABLE = bilingual(
  "サーバーにつながりません。通信状況を確かめてください。",
  "The server cannot be reached. Check your connection.",
);

const UNCACHED = { cache: "no-store" } as const;
const TRY_AGAIN = [429, 503, 507];
/** `fetch` tells nothing of an upload's progress, so a body gets the time that a throttled phone would need. */
const SLOWEST_BYTES_PER_MS = 8;
/** Starting a download again costs more than waiting for it. */
const DOWNLOAD_GRACE_MS = 2000;

export interface Failure {
  readonly code: string;
  readonly message: string;
  /** The same request may succeed later. */
  readonly passing: boolean;
}

export type Reply<Value> = Result<Value, Failure>;

export const unreachable = (language: Language): Failure => ({
  code: "unreachable",
  message: UNREACHABLE[language],
  passing: true,
});

export function replyOf<Value>(status: number, body: unknown): Reply<Value> {
  if (status < 300) return accept(body as Value);
  const { code, message } = (body as RefusalBody).error;
  return refuse({ code, message, passing: TRY_AGAIN.includes(status) });
}

interface Sending {
  readonly method?: "POST" | "PUT" | "DELETE";
  readonly token?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: object;
  readonly signal?: AbortSignal;
}

/** Reads for as long as something keeps arriving. */
async function textOf({ body }: Response, giveUp: () => void): Promise<string> {
  if (!body) return "";
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  for (let text = ""; ; ) {
    const { done, value } = await reader.read().finally(awaitAnswer(giveUp, DOWNLOAD_GRACE_MS).cancel);
    if (done) return text;
    text += decoder.decode(value, { stream: true });
  }
}

export async function call<Value>(
  device: Device,
  path: string,
  { method, token, headers, body, signal }: Sending = {},
): Promise<Reply<Value>> {
  const language = device.language();
  const bytes = body && new TextEncoder().encode(JSON.stringify(body));
  await dropDeadConnectionsOnce(device.apiUrl);
  if (signal?.aborted) return refuse(unreachable(language));
  const request = new AbortController();
  const giveUp = () => request.abort();
  signal?.addEventListener("abort", giveUp);
  const wait = awaitAnswer(giveUp, (bytes?.length ?? 0) / SLOWEST_BYTES_PER_MS);
  try {
    const response = await fetch(device.apiUrl + path, {
      method,
      body: bytes,
      ...UNCACHED,
      signal: request.signal,
      headers: {
        "accept-language": language,
        ...(body && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    wait.answered();
    return replyOf(response.status, response.status === 204 ? undefined : JSON.parse(await textOf(response, giveUp)));
  } catch {
    // No answer, or one from a proxy whose server is away.
    return refuse(unreachable(language));
  } finally {
    wait.cancel();
    signal?.removeEventListener("abort", giveUp);
  }
}

/** Repeats a request until it gets a final answer, or `signal` is aborted. */
export async function persist<Value>(
  send: () => Promise<Reply<Value>>,
  signal?: AbortSignal,
  onTrouble?: (failure: Failure) => void,
): Promise<Reply<Value>> {
  for (let failures = 0; ; failures++) {
    const triedAt = performance.now();
    const reply = await send();
    if (reply.ok || !reply.refusal.passing || signal?.aborted) return reply;
    onTrouble?.(reply.refusal);
    await new Promise((resume) => setTimeout(resume, pauseAfter(failures, triedAt)));
    if (signal?.aborted) return reply;
  }
}
