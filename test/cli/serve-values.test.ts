import fc from "fast-check";
import { expect, test } from "vitest";
import { contact, folder, hostAddress, proxies, webAddress } from "../../src/cli/serve-values.ts";
import { createApp } from "../../src/server/http/app.ts";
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
