import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A push service on loopback, with one device that decrypts as RFC 8291 says. */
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
  const service = { received: [], status: 201 };
  const server = createServer(async (request, response) => {
    service.received.push({ ...decrypt(await buffer(request)), headers: request.headers, path: request.url });
    response.writeHead(service.status, { location: "/elsewhere", connection: "close" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const keys = { p256dh: publicKey.toString("base64url"), auth: auth.toString("base64url") };
  const serverOptions = { pushOrigins: [origin], pushContact: "mailto:host@example.com" };
  return Object.assign(service, {
    origin,
    serverOptions,
    subscription: { endpoint: `${origin}/device`, expirationTime: null, keys },
  });
}
