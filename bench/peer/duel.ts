import { ABILITIES, type Ability, isDouble, type Pair, settledHp, strike } from "../../src/games/duel/engine/roll.ts";
import { STANDARD_DUEL } from "../../src/games/duel/engine/settings.ts";

interface PeerDuel {
  abilities: [Ability, Ability];
  hp: [number, number];
  damage: [number, number];
  acted: number;
}

interface Context {
  G: PeerDuel;
  ctx: { playOrderPos: number };
  random: { D10(): number; Die(sides: number): number };
}

const MAX_HP = STANDARD_DUEL.fighters[0].hp;

/**
 * The standard duel, attacks only, as a boardgame.io game. It has no initiative, choice of ability or events, and a
 * move rolls its own dice, so it does less than the product's rule set.
 */
export const peerDuel = {
  name: "duel",
  minPlayers: 2,
  maxPlayers: 2,
  setup({ random }: Omit<Context, "G">): PeerDuel {
    const ability = () => ABILITIES[random.Die(ABILITIES.length) - 1] ?? "SPD";
    return { abilities: [ability(), ability()], hp: [MAX_HP, MAX_HP], damage: [0, 0], acted: 0 };
  },
  moves: {
    attack({ G, ctx, random }: Context): void {
      const roll = (): Pair => [random.D10() - 1, random.D10() - 1];
      const [self, target] = ctx.playOrderPos === 0 ? ([0, 1] as const) : ([1, 0] as const);
      G.damage[target] = strike(G.abilities[self], roll(), STANDARD_DUEL).damage;
      if (++G.acted % 2 === 1) return;
      for (const fighter of [0, 1] as const) {
        G.hp[fighter] = settledHp(G.hp[fighter], G.damage[fighter], 0, MAX_HP) || (isDouble(roll()) ? 1 : 0);
      }
    },
  },
  turn: {
    minMoves: 1,
    maxMoves: 1,
    // The second mover opens the next turn: 0, 1, 1, 0, 0, 1…
    order: { first: () => 0, next: ({ G }: Context) => Math.ceil(G.acted / 2) % 2 },
  },
  endIf: ({ G }: Context) => (G.hp.includes(0) ? { standing: G.hp.map((hp) => hp > 0) } : undefined),
};
