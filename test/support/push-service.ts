import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";

const HOUR = 3_600_000;

/** The claims of an Authorization header, if its own key signed them. */
function claimsOf(authorization = "") {
  const [, signed, claims, signature, point] =
    /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+), k=(.+)$/.exec(authorization) ?? [];
  if (!signed) return undefined;
  const [x, y] = [1, 33].map((start) => Buffer.from(point, "base64url").toString("base64url", start, start + 32));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const genuine = verify(
    "sha256",
    Buffer.from(signed),
    { key, dsaEncoding: "ieee-p1363" },
    Buffer.from(signature, "base64url"),
  );
  return genuine ? JSON.parse(Buffer.from(claims, "base64url")) : undefined;
}

/** The rules of Apple, the strictest service. The check gives the name of the one that a request breaks. */
function appleRules() {
  let token = { since: -Infinity };
  return ({ authorization, host, ttl, topic = "" }, body, now) => {
    const { aud, exp, sub = "" } = claimsOf(authorization) ?? {};
    const reachable = /^(mailto:[^\s<>]+@|https:\/\/)[\w-]+\.[a-z]/.test(sub) && !/\.(invalid|local)\b/.test(sub);
    const current = exp * 1000 > now && exp * 1000 <= now + 24 * HOUR;
    if (aud !== `http://${host}` || !reachable || !current) return "BadJwtToken";
    if (authorization !== token.authorization) {
      if (now < token.since + HOUR) return "TooManyProviderTokenUpdates";
      token = { authorization, since: now };
    }
    if (!(ttl > 0)) return "BadTtl";
    if (!/^[\w-]{0,32}$/.test(topic)) return "BadWebPushTopic";
    return body.length > 4096 ? "PayloadTooLarge" : undefined;
  };
}

/**
 * A push service on loopback, with one device that decrypts as RFC 8291 says. It gives its `replies` in turn, and then
 * accepts. The test fails if a request breaks a rule, or comes before a Retry-After has run out.
 */
export async function pushService() {
  const device = createECDH("prime256v1");
  const [publicKey, auth] = [device.generateKeys(), randomBytes(16)];
  function decrypt(body) {
    const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), publicKey, sender]);
    const shared = hkdfSync("sha256", device.computeSecret(sender), auth, info, 32);
    const derive = (name, length) =>
      Buffer.from(hkdfSync("sha256", shared, salt, `Content-Encoding: ${name}\0`, length));
    const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12));
    cipher.setAuthTag(sealed.subarray(-16));
    const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
  }
  const service = { received: [], replies: [], now: Date.now };
  const [brokenRule, broken, pauses] = [appleRules(), [], new Map()];
  const server = createServer(async (request, response) => {
    const [sealed, now, path] = [await buffer(request), service.now(), request.url];
    const early = now < pauses.get(path) || now < pauses.get("all");
    const reason = early ? "TooManyRequests" : brokenRule(request.headers, sealed, now);
    if (reason) broken.push(reason);
    else service.received.push({ ...decrypt(sealed), headers: request.headers, path });
    const reply = reason ? { status: early ? 429 : 403, body: JSON.stringify({ reason }) } : service.replies.shift();
    if (reply === "say nothing") return;
    if (reply === "hang up") return response.destroy();
    const { status = 201, headers = {}, body } = reply ?? {};
    const pause = headers["retry-after"];
    if (pause) pauses.set(status === 503 ? "all" : path, pause > 0 ? now + pause * 1000 : Date.parse(pause));
    response.writeHead(status, { connection: "close", ...headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    expect(broken).toEqual([]);
  });
  const origin = `http://127.0.0.1:${server.address().port}`;
  const keys = { p256dh: publicKey.toString("base64url"), auth: auth.toString("base64url") };
  const serverOptions = { pushOrigins: [origin], pushContact: "mailto:host@example.com" };
  return Object.assign(service, {
    origin,
    serverOptions,
    subscription: { endpoint: `${origin}/device`, expirationTime: null, keys },
  });
}
