import { setImmediate } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { copyStore } from "../../../src/server/store/copy.ts";
import { addressOf, Store, withStore } from "../../../src/server/store/store.ts";
import { testPlace } from "../../support/rooms.ts";

const row = (room, number, body = `"${room}${number}"`, wakeAt = null) => ({
  room,
  number,
  at: 1_800_000_000_000 + number,
  size: body.length + 2,
  checksum: 4_000_000_000,
  wake_at: wakeAt,
  hidden: "{}",
  body,
});

async function openStore() {
  const store = await Store.open(addressOf(await testPlace()));
  onTestFinished(() => store.close());
  return store;
}

async function allOf(store, room) {
  const rows = [];
  for await (const page of store.pages(room)) rows.push(...page);
  return rows;
}

test("rows come back as they went in, in order, also after reopening", async () => {
  const address = addressOf(await testPlace());
  const rows = Array.from({ length: 1201 }, (_, number) => row("a", number, JSON.stringify(`🦊 \0 ' ${number}`)));
  await withStore(address, {}, (store) => Promise.all([...rows, row("b", 0)].map(store.append)));
  expect(await withStore(address, {}, (store) => allOf(store, "a"))).toEqual(rows);
});

test("large rows go in groups of their own, so that together they cannot exhaust memory", async () => {
  const store = await openStore();
  const appendAll = vi.spyOn(store, "appendAll");
  const sizes = [1, 15_000_000, 15_000_000, 1_500_000, 1_500_000, 1, 1];
  await Promise.all(sizes.map((size, number) => store.append({ ...row("a", number), size })));
  expect(appendAll.mock.calls.map(([rows]) => rows.length)).toEqual([2, 1, 2, 2]);
});

test("a number is taken once, and a clash does not fail the rest of its group", async () => {
  const store = await openStore();
  await store.append(row("a", 0));
  const group = [row("b", 0), row("a", 0, '"late"'), row("c", 0)];
  expect(await Promise.all(group.map(store.append))).toEqual([true, false, true]);
  expect(await store.append(row("a", 0, '"later"'))).toBe(false);
  expect(await allOf(store, "a")).toEqual([row("a", 0)]);
});

test("a row that the database refuses fails alone", async () => {
  const store = await openStore();
  const group = Array.from({ length: 130 }, (_, index) => ({
    ...row(`r${index}`, 0),
    ...(index === 17 && { at: null }),
  }));
  const outcomes = await Promise.allSettled(group.map(store.append));
  expect(outcomes.map(({ value }) => value)).toEqual(group.map((_, index) => (index === 17 ? undefined : true)));
  expect(await store.roomsHaving(group)).toHaveLength(129);
});

test("a row is not undone with another's transaction", async () => {
  const store = await openStore();
  let appended;
  const undone = store.db.transaction().execute(async () => {
    appended = store.append(row("a", 0));
    await setImmediate();
    await setImmediate();
    throw new Error("undone");
  });
  await expect(undone).rejects.toThrow("undone");
  expect([await appended, await allOf(store, "a")]).toEqual([true, [row("a", 0)]]);
});

test("a page of large rows is short", async () => {
  const store = await openStore();
  for (let number = 0; number < 6; number++) await store.append(row("a", number, "x".repeat(200_000)));
  expect((await store.page("a", 1)).map(({ number }) => number)).toEqual([1, 2]);
});

test("a room's last row empties the earlier ones, whose numbers stay taken", async () => {
  const store = await openStore();
  await Promise.all([row("a", 0), row("a", 1), row("b", 0)].map(store.append));
  expect(await store.appendLast(row("a", 1))).toBe(false);
  expect((await allOf(store, "a"))[0]).toEqual(row("a", 0));
  expect(await store.appendLast(row("a", 2))).toBe(true);
  await store.finishErasures();
  expect((await allOf(store, "a")).map(({ body, hidden }) => body + hidden)).toEqual(["", "", '"a2"{}']);
  expect(await store.append(row("a", 1))).toBe(false);
  expect(await allOf(store, "b")).toEqual([row("b", 0)]);
});

test("it finds which of many keys exist", async () => {
  const store = await openStore();
  await Promise.all([row("r3", 0), row("r3", 1), row("r700", 0), row("r900", 1)].map(store.append));
  const keys = Array.from({ length: 1000 }, (_, index) => ({ room: `r${index}`, number: 1 }));
  expect(await store.roomsHaving(keys)).toEqual(["r3", "r900"]);
});

test("a room is due from its wake time until that is cleared", async () => {
  const store = await openStore();
  await Promise.all([row("a", 0, "1", 100), row("a", 1, "1", 300), row("b", 0)].map(store.append));
  expect([await store.roomsDue(99), await store.roomsDue(100)]).toEqual([[], ["a"]]);
  await store.clearDue("a", 200);
  expect([await store.roomsDue(200), await store.roomsDue(300)]).toEqual([[], ["a"]]);
});

test("a setting keeps the first value made for it", async () => {
  const store = await openStore();
  const values = await Promise.all(["one", "other"].map((value) => store.setting("key", () => value)));
  expect([values[1], await store.setting("key", () => "later")]).toEqual([values[0], values[0]]);
});

describe("a copy", () => {
  test("has every row and setting, under a generation of its own", async () => {
    const [from, to] = [await openStore(), await openStore()];
    await Promise.all(Array.from({ length: 600 }, (_, index) => from.append(row(`r${index}`, 0))));
    await from.setting("vapid", () => "keys");
    await to.setting("vapid", () => "made by a server that was started too early");
    const generation = await from.holdGeneration();
    expect(await copyStore(from, to)).toEqual({ rooms: 600, unreadable: [] });
    expect(await allOf(to, "r599")).toEqual([row("r599", 0)]);
    expect(await to.setting("vapid", () => "")).toBe("keys");
    expect(await to.holdGeneration()).not.toBe(generation);
    await expect(copyStore(from, to)).rejects.toMatchObject({ fault: "not-empty" });
  });

  test("has none of the text of a room that is being erased", async () => {
    const [from, to] = [await openStore(), await openStore()];
    await Promise.all([row("a", 0), row("a", 1)].map(from.append));
    await from.appendLast(row("a", 2));
    await copyStore(from, to);
    expect((await allOf(to, "a")).map(({ body }) => body)).toEqual(["", "", '"a2"']);
  });

  test("that is cut short leaves nothing", async () => {
    const [from, to] = [await openStore(), await openStore()];
    await from.append(row("a", 0));
    await expect(copyStore(from, to, AbortSignal.abort())).rejects.toThrow();
    expect(await allOf(to, "a")).toEqual([]);
  });
});
