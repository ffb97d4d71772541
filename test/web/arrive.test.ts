import { expect, test } from "vitest";
import { updatedBy } from "../../src/web/companion/arrival/arrive.ts";
import { newSession, undone } from "../../src/web/companion/session.ts";
import { duelOpening, matchOf } from "../support/script.ts";

const saved = matchOf(`${duelOpening()}A 攻撃 [5,6]`);
const arrived = { match: matchOf(`${duelOpening()}A 回復 [5,6]\nB 攻撃 [4,4]`), identity: "theirs", looks: [] };

test("an update keeps all that is the device's own, and one undo takes it back", () => {
  const session = newSession(saved, { poster: 0, odds: false });
  const updated = updatedBy(session, arrived);
  const own = ({ match, past, looks, identity, ...rest }) => rest;
  expect(own(updated)).toEqual(own(session));
  expect([updated.identity, updated.match.state]).toEqual(["theirs", arrived.match.state]);
  expect(undone(updated).match.state).toEqual(saved.state);
});

test("the opponent's new look arrives, and the player's own is never overwritten", () => {
  const here = [{ colour: "#111111" }, { colour: "#222222", icon: "old" }];
  const looks = [{ colour: "#333333", icon: "new" }, { colour: "#444444" }];
  const after = (options) => updatedBy(newSession(saved, options), { ...arrived, looks }).looks;
  expect(after({ poster: 0, looks: here })).toEqual([
    { colour: "#111111", icon: "new" },
    { colour: "#444444", icon: "old" },
  ]);
  expect(after({ looks: here })).toEqual([{ colour: "#111111", icon: "new" }, here[1]]);
  expect(after({})).toEqual(looks);
});
