import type { Subscription } from "./keys.ts";

const MAX_DEVICES = 5;

/** The same list, if it has the device just so. A player's oldest devices make room. */
export function withDevice(all: readonly Subscription[], wanted: Subscription): readonly Subscription[] {
  if (all.some((held) => JSON.stringify(held) === JSON.stringify(wanted))) return all;
  const own = all.filter(({ player, endpoint }) => player === wanted.player && endpoint !== wanted.endpoint);
  return [...all.filter(({ player }) => player !== wanted.player), ...[...own, wanted].slice(-MAX_DEVICES)];
}

/** The same list, if the device is not in it. */
export function withoutDevice(
  all: readonly Subscription[],
  device: Pick<Subscription, "player" | "endpoint">,
): readonly Subscription[] {
  const left = all.filter(({ player, endpoint }) => player !== device.player || endpoint !== device.endpoint);
  return left.length === all.length ? all : left;
}
