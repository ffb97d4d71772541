import { afterEach, expect, test, vi } from "vitest";
import { forgetStored, readStored, writeStored } from "../../src/web/ui/stored.ts";
import { AOI } from "../support/portraits.ts";

/** Gives what a reload would find under a key. */
function storageOf(quota) {
  const items = {};
  const methods = {
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, json) {
      if (Object.values({ ...items, [key]: json }).join("").length > quota) throw new Error("full");
      items[key] = json;
    },
  };
  vi.stubGlobal("localStorage", Object.setPrototypeOf(items, methods));
  return (key) => JSON.parse(items[`mogisen.1.${key}`] ?? "null");
}

afterEach(() => {
  forgetStored("");
  vi.unstubAllGlobals();
});

const draft = { settings: { fighters: [{ name: "アオイ" }] }, looks: [AOI] };
const size = JSON.stringify(draft).length;
const { portraits: _, ...usual } = AOI;

test("a draft's extra portraits make way for a seat's token, and its usual one only if that is not enough", () => {
  const kept = storageOf(size);
  writeStored("setup.duel.1", draft);
  expect(writeStored("rooms", { a: { token: "secret" } })).toBe(true);
  expect([kept("rooms").a.token, kept("setup.duel.1")]).toEqual(["secret", { ...draft, looks: [usual] }]);
  expect(writeStored("post-draft.a", "あ".repeat(size - 500))).toBe(true);
  expect(kept("setup.duel.1")).toEqual({ ...draft, looks: [{ colour: AOI.colour, title: AOI.title }] });
  expect(readStored("setup.duel.1")).toEqual(draft);
});

test("a draft that cannot fit is kept without its extra portraits", () => {
  const kept = storageOf(size - 1);
  expect(writeStored("room.a.character.0.1", draft)).toBe(false);
  expect(kept("room.a.character.0.1")).toEqual({ ...draft, looks: [usual] });
});

test.each(["characters.1", "outbox"])("%s is no draft, and keeps its pictures", (key) => {
  const kept = storageOf(size);
  writeStored(key, draft);
  expect(writeStored("theme", "dark")).toBe(false);
  expect([kept(key), readStored("theme")]).toEqual([draft, "dark"]);
});
