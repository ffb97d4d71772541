import type { AddressInfo } from "node:net";
import { setFlagsFromString } from "node:v8";
import { addRoutes, createApp } from "./http/app.ts";
import { DEFAULTS, type ServerOptions } from "./options.ts";
import { type Service, startService } from "./service.ts";
import { addressOf, Store } from "./store/store.ts";

/** How long requests under way may take once the server is stopping. */
const GRACE = 5000;

export interface Server {
  /** With no slash at the end. */
  readonly url: string;
  /** Finishes the requests under way, and closes the store. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { port = DEFAULTS.port, host = DEFAULTS.host } = options;
  // With memory to spare, V8 lets garbage pile up to three times what is alive, and the process keeps that size.
  setFlagsFromString("--heap-growing-percent=50");
  const app = createApp(options);
  const store = await Store.open(addressOf(options));
  let service: Service | undefined;
  let closed: Promise<void> | undefined;

  async function close(): Promise<void> {
    const deadline = setTimeout(() => app.server.closeAllConnections(), GRACE);
    // A connection that falls idle only after the first sweep would otherwise hold the server open.
    const sweep = setInterval(() => app.server.closeIdleConnections(), 50);
    await Promise.all([service?.stop(), app.close()]);
    clearTimeout(deadline);
    clearInterval(sweep);
    await store.close();
  }

  try {
    service = await startService(store, options, app.log);
    await addRoutes(app, service, options);
    // The caller says where it listens, in words for people.
    app.log.level = "warn";
    await app.listen({ port, host });
    app.log.level = "info";
  } catch (error) {
    await close();
    throw error;
  }
  const name = ["0.0.0.0", "::"].includes(host) ? "localhost" : host.includes(":") ? `[${host}]` : host;
  return { url: `http://${name}:${(app.server.address() as AddressInfo).port}`, close: () => (closed ??= close()) };
}
