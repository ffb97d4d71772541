import { expect, onTestFinished, test, vi } from "vitest";
import { isOfRooms } from "../../src/web/characters/backup/stored.ts";
import { eventLinks } from "../../src/web/event/backup.ts";
import { eventMembershipOf, sendNewToken, takeRole, takeSpareToken } from "../../src/web/event/memberships.ts";

const [ORGANISER, ENTRANT] = [
  { token: "o", player: 0 },
  { token: "e", player: 3 },
];

test("a backup's event links join this browser's, without their push endpoints", () => {
  const here = { both: { ...ORGANISER, push: "mine" }, invited: { token: "unused", invite: "i" }, same: ENTRANT };
  const arrived = {
    both: { ...ENTRANT, push: "theirs" },
    invited: ENTRANT,
    same: ENTRANT,
    new: { ...ENTRANT, push: "p" },
  };
  const { value, fates } = eventLinks.merge(here, arrived);
  expect(fates).toEqual(["updated", "updated", "same", "added"]);
  expect(value).toEqual({
    both: { ...ORGANISER, push: "mine", others: [ENTRANT] },
    invited: { ...ENTRANT, invite: "i", others: [] },
    same: ENTRANT,
    new: { ...ENTRANT, others: [] },
  });
  expect(new Set(eventLinks.merge(value, arrived).fates)).toEqual(new Set(["same"]));
});

function holding(...roles) {
  const kept = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => kept.get(key) ?? null, setItem: kept.set.bind(kept) });
  onTestFinished(() => vi.unstubAllGlobals());
  for (const role of roles) takeRole("ev", role);
}

test("a dead link never displaces the same person's working one", () => {
  holding(ORGANISER, ENTRANT, { ...ENTRANT, token: "dead" });
  expect(takeSpareToken("ev")).toBe(true);
  expect(eventMembershipOf("ev")).toEqual({ ...ENTRANT, others: [ORGANISER] });
  expect(takeSpareToken("ev")).toBe(false);
});

test.each([
  { ok: true, switches: false },
  { ok: true, switches: true },
  { ok: false, switches: false },
  { ok: false, switches: true },
])("a new link leaves each role its one working token, and its push: %o", async ({ ok, switches }) => {
  const entrant = { ...ENTRANT, push: "p" };
  holding(ORGANISER, entrant);
  const { token } = await sendNewToken("ev", async (token) => {
    if (switches) takeRole("ev", ORGANISER);
    return { ok, token };
  });
  const roles = [ok ? { ...entrant, token } : entrant, ORGANISER];
  const [present, other] = switches ? roles.reverse() : roles;
  expect(eventMembershipOf("ev")).toEqual({ ...present, others: [other] });
});

test("whatever can hold an event's token is left out of a restore on another site", () => {
  expect(["events", "event.evX.issued.2", "event.local-1.names"].map(isOfRooms)).toEqual([true, true, false]);
});
