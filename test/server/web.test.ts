import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/cli.ts";
import { playOn, startedRoom, testPlace, testServer } from "../support/rooms.ts";
import { mogisen, serverProcess } from "../support/server-process.ts";

const SCRIPT = "console.log(1);\n".repeat(500);

async function serveApp() {
  const webRoot = scratchFolder();
  mkdirSync(join(webRoot, "assets"));
  writeFileSync(join(webRoot, "index.html"), "<!doctype html><title>模擬戦</title>");
  writeFileSync(join(webRoot, "assets", "app-1a2b.js"), SCRIPT);
  return (await testServer({ webRoot })).url;
}

test("the page comes under a strict policy that leaves plain HTTP alone, and is revalidated", async () => {
  const url = await serveApp();
  const { headers } = await fetch(url);
  expect(headers.get("content-security-policy")).toMatch(/^default-src 'none';script-src 'self';/);
  expect(headers.get("content-security-policy")).not.toMatch(/unsafe|upgrade-insecure|\*/);
  expect([headers.get("cache-control"), headers.get("referrer-policy")]).toEqual(["no-cache", "no-referrer"]);
  const revalidation = { "if-none-match": headers.get("etag"), "cache-control": "max-age=0" };
  expect((await fetch(url, { headers: revalidation })).status).toBe(304);
});

test("assets are compressed and cached for good, and a missing one is not", async () => {
  const url = await serveApp();
  const asset = await fetch(`${url}/assets/app-1a2b.js`, { headers: { "accept-encoding": "gzip" } });
  expect([asset.headers.get("content-encoding"), await asset.text()]).toEqual(["gzip", SCRIPT]);
  expect(asset.headers.get("cache-control")).toContain("immutable");
  for (const path of ["/assets/gone.js", "/..%2fpackage.json", "/%zz", "/api/nothing"]) {
    const missing = await fetch(`${url}${path}`);
    expect([missing.status, (await missing.json()).error.code], path).toEqual([404, "not-found"]);
    expect(missing.headers.get("cache-control") ?? "").not.toContain("immutable");
  }
});

test("an export is compressed, and never cached", async () => {
  const players = await startedRoom(await serveApp());
  await playOn(players, 4);
  const { headers } = await players[0].send("GET", "/export", undefined, { "accept-encoding": "gzip" });
  expect([headers.get("content-encoding"), headers.get("cache-control")]).toEqual(["gzip", "no-store"]);
});

describe("mogisen serve", () => {
  test("listens on loopback, gives out its public address, and keeps its folder and port from a second server", async () => {
    const place = await testPlace();
    const { url } = await serverProcess(place, "--public-url", "https://Example.com/mogisen");
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    expect((await (await fetch(`${url}/api/server`)).json()).publicUrl).toBe("https://example.com/mogisen/");
    const sameFolder = await mogisen("serve", "--port", "0", "--data", place.dataDir);
    expect(sameFolder).toMatchObject({ code: 1, stderr: expect.stringContaining("A running server is using") });
    const samePort = await mogisen("serve", "--port", new URL(url).port, "--data", scratchFolder());
    expect(samePort).toMatchObject({ code: 1, stderr: expect.stringContaining("That port is in use") });
  });

  test.each([
    ["--port", "http"],
    ["--public-url", "example.com"],
    ["--trust-proxy", "yes"],
    ["--database-url", "mysql://user:hunter2@127.0.0.1/rooms"],
  ])("refuses %s %s with a message", async (flag, value) => {
    const { code, stderr } = await mogisen("serve", flag, value, "--data", scratchFolder());
    expect([code, stderr]).toEqual([1, expect.stringContaining("must")]);
    expect(stderr).not.toContain("hunter2");
  });
});
