import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:http2";
import { createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./cli.ts";
import { until } from "./rooms.ts";

/** Loopback only, with Caddy's own authority, which no other program is told to trust. */
const OFFLINE = `{
	admin off
	default_bind 127.0.0.1
	local_certs
	skip_install_trust
	ocsp_stapling off
	auto_https disable_redirects
}
`;

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs Caddy with the shipped Caddyfile in front of a server, until the test ends. Gives its address and authority. */
export async function caddyBefore(server) {
  const [home, host] = [scratchFolder(), `localhost:${await freePort()}`];
  const site = readFileSync("deploy/Caddyfile", "utf8")
    .replace("mogisen.example.com", host)
    .replace("127.0.0.1:3000", new URL(server.url).host);
  if (!site.includes(`\n${host} {`)) throw new Error("The Caddyfile's site is not the one that this test replaces.");
  writeFileSync(join(home, "Caddyfile"), OFFLINE + site);
  const env = { PATH: process.env.PATH, HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home };
  const caddy = spawn("caddy", ["run"], { cwd: home, env, stdio: ["ignore", "ignore", "pipe"] });
  await once(caddy, "spawn");
  const closed = once(caddy, "close");
  onTestFinished(() => {
    caddy.kill("SIGKILL");
    return closed;
  });
  let log = "";
  caddy.stderr.on("data", (chunk) => {
    log += chunk;
  });
  await until(() => caddy.exitCode !== null || log.includes("certificate obtained successfully"));
  const root = join(home, "caddy/pki/authorities/local/root.crt");
  if (caddy.exitCode !== null || !existsSync(root)) throw new Error(`Caddy did not start: ${log}`);
  return { url: `https://${host}`, tls: { ca: readFileSync(root), family: 4 } };
}

/** One HTTP/2 connection, and enough of `fetch` on it for a `Visitor`. */
export async function http2To({ url, tls }) {
  // Caddy serves a certificate a moment after it has logged it.
  const session = await until(() => {
    const attempt = connect(url, tls);
    return once(attempt, "connect").then(
      () => attempt,
      () => false,
    );
  });
  onTestFinished(() => session.destroy());
  async function fetch(address, { method = "GET", headers, body } = {}) {
    const stream = session.request({ ":method": method, ":path": address.slice(url.length), ...headers }).end(body);
    const [{ ":status": status }] = await once(stream, "response");
    return new Response(await text(stream), { status });
  }
  return { session, fetch };
}
