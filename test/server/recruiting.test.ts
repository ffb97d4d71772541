import { expect, test } from "vitest";
import { createRoom, newcomer, TWO_V_TWO, testServer } from "../support/rooms.ts";

test("one link seats a crowd one each until the room is full, and only its opener sees it", async () => {
  const { url } = await testServer();
  const organiser = await createRoom(url, { rules: "tactics", settings: TWO_V_TWO, organiser: {}, recruit: true });
  const { recruit, player } = await organiser.get("/me");
  const early = newcomer(organiser);
  for (const _ of [1, 2]) expect((await early.attemptJoin(recruit)).body).toMatchObject({ player: 1, recruit: null });
  const answers = await Promise.all([1, 2, 3, 4, 5].map(() => newcomer(organiser).attemptJoin(recruit)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 403, 403]);
  expect([player, ...(await organiser.view()).seats.map((seat) => seat.player)]).toEqual([0, 1, 2, 3, 4]);
});

test("a link that was renewed or closed seats nobody", async () => {
  const host = await createRoom((await testServer()).url, { recruit: true });
  const links = [(await host.get("/me")).recruit];
  await host.act({ type: "recruit", open: true });
  links.push((await host.get("/me")).recruit);
  const seatBy = async (link) => (await newcomer(host).get("/me", { "mogisen-invite": link })).invitedTo;
  expect([await seatBy(links[0]), await seatBy(links[1])]).toEqual([null, 1]);
  await host.act({ type: "recruit", open: false });
  for (const link of links) expect((await newcomer(host).attemptJoin(link)).code).toBe("bad-invite");
});

test("the organiser reissues a seat in play without waiting, and the old token loses it", async () => {
  const organiser = await createRoom((await testServer()).url, { organiser: {} });
  const players = [newcomer(organiser), newcomer(organiser)];
  for (const [seat, player] of players.entries()) await player.attemptJoin(organiser.invites[seat].token);
  for (const player of players) await player.accept();
  expect((await players[0].attempt({ type: "invite", seat: 1 })).code).toBe("not-absent");
  await organiser.act({ type: "invite", seat: 1 });
  const heir = newcomer(organiser);
  await heir.attemptJoin((await organiser.get("/me")).invites[0].token);
  expect((await players[1].attempt({ type: "concede", seat: 1 })).code).toBe("not-a-player");
  await heir.act({ type: "concede", seat: 1 });
});
