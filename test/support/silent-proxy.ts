import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/**
 * A TCP proxy on loopback, before the server at `url`, that can stop forwarding without a word. A connection that
 * lived through a cut stays dead, as after a change of network. Without `upgrades` it drops that header, as nginx does
 * by default.
 */
export async function silentProxy(url, { upgrades = true } = {}) {
  const links = new Set();
  let state = { up: true, down: true };
  let trigger;

  function cut({ answersOnly = false } = {}) {
    state = { up: answersOnly, down: false };
    for (const link of links) Object.assign(link, { up: link.up && answersOnly, down: false });
  }

  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port: Number(new URL(url).port), host: "127.0.0.1", noDelay: true });
    const link = { ...state, client, request: "" };
    links.add(link);
    client.on("data", (chunk) => {
      const text = chunk.toString("latin1");
      link.request = /^[A-Z]+ \/\S*/.exec(text)?.[0] ?? link.request;
      if (trigger?.pattern.test(link.request)) {
        cut();
        trigger.resolve();
        trigger = undefined;
      }
      if (link.up) upstream.write(upgrades ? chunk : Buffer.from(text.replace(/^upgrade: .*\r\n/im, ""), "latin1"));
    });
    upstream.on("data", (chunk) => {
      link.upgraded ||= chunk.toString("latin1", 0, 12) === "HTTP/1.1 101";
      if (link.down) client.write(chunk);
    });
    upstream.on("error", () => {}).on("close", () => link.down && client.end());
    client.on("error", () => {});
    client.on("close", () => {
      links.delete(link);
      upstream.destroy();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const { client } of links) client.destroy();
  });

  const working = (test) => [...links].filter((link) => link.down && test(link)).length;
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** With `answersOnly`, requests still reach the server. */
    cut,
    /** Cuts at the first request whose method and path match, before the server sees it. */
    cutAt: (pattern) => new Promise((resolve) => (trigger = { pattern, resolve })),
    restore: () => (state = { up: true, down: true }),
    /** Restores, and ends the old connections with an error. */
    reset() {
      state = { up: true, down: true };
      for (const { client } of links) client.destroy();
    },
    /** The feeds that are open now. */
    held: () => ({
      sockets: working(({ upgraded }) => upgraded),
      streams: working(({ request }) => request.includes("/stream")),
    }),
  };
}
