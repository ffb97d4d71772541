import { join } from "node:path";
import pg from "pg";
import { expect, inject, test } from "vitest";
import { addressOf, withStore } from "../../src/server/store/store.ts";
import { backUpTo, copyBetween, renewDice, restoreFrom } from "../../src/server/store/transfers.ts";
import { scratchFolder } from "../support/cli.ts";
import { nextAction, playOn, startedRoom, testPlace, testServer } from "../support/rooms.ts";
import { mogisen, placeFlags } from "../support/server-process.ts";

async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

test("nothing is restored or copied under a running server, and all of it is once that stops", async () => {
  const old = await testServer({ databaseUrl: "" });
  await startedRoom(old.url);
  await old.close();
  const backup = join(scratchFolder(), "saved.db");
  await backUpTo(backup, { dataDir: old.dataDir });

  const live = await testServer();
  const refusal = { fault: "in-use" };
  await expect(restoreFrom(backup, live, 0)).rejects.toMatchObject(refusal);
  await expect(copyBetween({ dataDir: old.dataDir }, live)).rejects.toMatchObject(refusal);
  expect(await mogisen("restore", "--in-place", ...placeFlags(live))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Stop it first"),
  });
  expect((await fetch(`${live.url}/readyz`)).status).toBe(200);
  await live.close();
  expect(await restoreFrom(backup, live, 0)).toMatchObject({ rooms: 1 });
  await renewDice(live);
});

test("a server that was cut off during a restore rolls no more dice", async () => {
  const live = await testServer();
  const players = await startedRoom(live.url);
  const before = await playOn(players, 2);
  // What a restore does, when it finds no server connected.
  await query(live.databaseUrl, "delete from settings where name = 'generation'");
  const { player, action } = nextAction(before);
  expect((await players[player].attempt(action)).code).toBe("storage-unavailable");
  expect((await fetch(`${live.url}/readyz`)).status).toBe(503);
  expect((await players[0].get("")).length).toBe(before.length);
});

test("a database that is not UTF-8 is refused untouched", async () => {
  const cluster = inject("postgres");
  await query(`${cluster}/postgres`, "create database euc encoding 'EUC_JP' template template0");
  const databaseUrl = `${cluster}/euc`;
  expect(await mogisen("serve", "--port", "0", ...placeFlags({ dataDir: scratchFolder(), databaseUrl }))).toMatchObject(
    {
      code: 1,
      stderr: expect.stringMatching(/not UTF-8.*EUC_JP/),
    },
  );
  expect((await query(databaseUrl, "select from pg_tables where schemaname = 'public'")).rowCount).toBe(0);
});

test("text that PostgreSQL cannot hold fails only its own row", async () => {
  const rows = ["fine", "\0", '{"quoted\\\\", NULL}'].map((body, number) => {
    return { room: "a", number, at: 1, size: 1, checksum: 0, wake_at: null, hidden: "", body };
  });
  await withStore(addressOf(await testPlace()), {}, async (store) => {
    const outcomes = await Promise.allSettled(rows.map(store.append));
    expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
    expect(await store.page("a", 0)).toEqual([rows[0], rows[2]]);
  });
});

test("a database that cannot be opened is explained, and a pasted URL is trimmed", async () => {
  const cluster = inject("postgres");
  const said = async (url) => (await mogisen("restore", "--in-place", "--database-url", url)).stderr;
  expect(await said(`${cluster}/nowhere`)).toContain("no database of that name");
  expect(await said(`${cluster.replace("mogisen@", "nobody@")}/postgres`)).toContain("refused the login");
  expect(await said(`${cluster}/postgres?sslmode=verify-full`)).toContain("does not offer SSL");
  expect(await said(` ${(await testPlace()).databaseUrl} `)).toContain("no Mogisen store");
});
