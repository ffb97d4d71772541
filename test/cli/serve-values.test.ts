import fc from "fast-check";
import { expect, test } from "vitest";
import { contact, folder, hostAddress, proxies, webAddress } from "../../src/cli/serve-values.ts";
import { explained } from "../../src/cli/store.ts";
import { createApp } from "../../src/server/http/app.ts";
import { Store } from "../../src/server/store/store.ts";
import { scratchFolder } from "../support/cli.ts";
import { mogisen } from "../support/server-process.ts";

test("a range that no address has ends the command with its cause", async () => {
  const { code, stderr } = await mogisen("serve", "--data", scratchFolder(), "--trust-proxy", "::1,10.0.0.0/99");
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^error: .*--trust-proxy.*"10.0.0.0\/99".* 1 to 32\.\n$/)]);
});

test.each(["10.0.0.0/33", "10.0.0.0/0", "::/129", "10.0.0.0/", "10.0.0.0/8/8", "10.0.0.1:80", "loopback,", "", "all"])(
  "%j is no list of proxies",
  (text) => expect(() => proxies(text)).toThrow(/must be "loopback"|after the slash/),
);

test("the server takes whatever passes for a list of proxies", () => {
  const address = fc.oneof(fc.ipV4(), fc.ipV4Extended(), fc.ipV6());
  const zone = fc.constantFrom("", "", "", "%eth0", "%br-1", "%eth0.2");
  const prefix = fc.oneof(
    fc.constant(""),
    fc.nat(140).map((bits) => `/${bits}`),
  );
  const passed = fc.sample(fc.tuple(address, zone, prefix), 300).flatMap((parts) => {
    try {
      return proxies(parts.join(""));
    } catch {
      return [];
    }
  });
  expect(passed.length).toBeGreaterThan(30);
  expect(() => createApp({ trustProxy: passed.join() })).not.toThrow();
});

test.each([
  [proxies, "１０．０．０．０／８、 loopback", "10.0.0.0/8,loopback"],
  [hostAddress, "[::1]", "::1"],
  [hostAddress, "１２７．０．０．１", "127.0.0.1"],
  [webAddress, "ｈｔｔｐｓ：／／example.com", "https://example.com/"],
  [contact, "host@example.com", "mailto:host@example.com"],
  [contact, "MAILTO: <host＠example.com>", "mailto:host@example.com"],
  [contact, "https://example.com/@host", "https://example.com/@host"],
])("a value as people type it is understood: %#", (read, typed, value) => expect(read(typed)).toBe(value));

test.each([
  [hostAddress, ""],
  [hostAddress, "localhost:3000"],
  [contact, "http://example.com"],
  [contact, "host"],
  [folder, ""],
  [folder, "package.json"],
])("a value that cannot work is refused: %#", (read, typed) => expect(() => read(typed)).toThrow("It must be"));

test.each([
  "postgres://mogisen:hunter2@127.0.0.1:99999/db",
  "postgres://mogisen:hunter2@127.0.0.1:port/db",
  "postgres://mogisen:hunter2@127.0.0.1/db?port=none",
  "postgres://mogisen:hunter2@127.0.0.1/db?port=70000",
  "postgres://mogisen:hunter2@[::1/db",
  "postgres://mogisen:hunter2#@127.0.0.1:99999/db",
  "postgres://mogisen:hunter2%ff@127.0.0.1:0/db?port=none",
])("%s is called malformed, without its password", async (url) => {
  const failure = await Store.open({ url })
    .catch(explained)
    .catch((error) => error);
  expect(failure.message).toMatch(/^The database's URL is malformed/);
  expect(JSON.stringify(failure.problem)).not.toContain("hunter2");
});

test("an empty URL is no place to copy to", async () => {
  const { code, stderr } = await mogisen("copy-to-postgres", "--data", scratchFolder(), "--database-url", "");
  expect([code, stderr]).toEqual([1, "The database's URL must start with postgres://.\n"]);
});
