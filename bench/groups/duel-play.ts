import { createRequire } from "node:module";
import { type Player, playOut } from "../../src/analysis/play-out.ts";
import { pickOne, seededRandom } from "../../src/dice/random.ts";
import type { Duel } from "../../src/games/duel/engine/game.ts";
import { ABILITIES } from "../../src/games/duel/engine/roll.ts";
import { STANDARD_DUEL } from "../../src/games/duel/engine/settings.ts";
import { duel } from "../../src/games/duel/index.ts";
import { median } from "../measure.ts";
import { peerDuel } from "../peer/duel.ts";
import { report } from "../report.ts";

// Outside production, boardgame.io checks that every state can be serialised, which would flatter the product.
process.env.NODE_ENV = "production";
const { Client } = createRequire(import.meta.url)("boardgame.io/client");

const ROUNDS = 5;
const ROUND_MS = 1_000;

const random = seededRandom("bench");
const attacker: Player<Duel> = (_state, { kind }) =>
  kind === "ability" ? { type: "ability", ability: pickOne(ABILITIES, random) } : { type: "attack" };

/** Each plays one duel, and gives its turns. */
const productDuel = (): number => playOut(duel, duel.start(STANDARD_DUEL).state, attacker, random).turn;

function boardgameDuel(): number {
  const client = Client({ game: peerDuel, numPlayers: 2, debug: false });
  while (!client.getState().ctx.gameover) client.moves.attack();
  return client.getState().G.acted / 2;
}

function round(playOne: () => number) {
  const start = performance.now();
  let duels = 0;
  let turns = 0;
  for (; performance.now() - start < ROUND_MS; duels++) turns += playOne();
  return { rate: (duels * 1000) / (performance.now() - start), turns: turns / duels };
}

// The two take turns, so that a busy spell on the machine falls on both. The first round only warms up.
const rounds = Array.from({ length: ROUNDS + 1 }, () => ({
  product: round(productDuel),
  peer: round(boardgameDuel),
})).slice(1);
const figures = (side: "product" | "peer") =>
  `${median(rounds.map((each) => each[side].rate)).toFixed(0)} duels/s, ${median(rounds.map((each) => each[side].turns)).toFixed(1)} turns each`;
const ratio = median(rounds.map(({ product, peer }) => product.rate / peer.rate));

report([
  { work: "boardgame.io, headless", measured: figures("peer") },
  { work: "Mogisen, through the referee", measured: figures("product") },
  { work: "Ratio", measured: `${ratio.toFixed(0)} times`, target: "100 times", met: ratio >= 100 },
]);
