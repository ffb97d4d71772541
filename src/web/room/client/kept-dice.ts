import type { Room } from "../../../room/room.ts";
import { randomHex } from "../../ui/random.ts";
import { type Device, roomKey } from "./device.ts";

/** A commitment as this browser first saw it, or a value that it added under one. */
export interface Kept {
  readonly commitment: string;
  /** How many rolls the server had made by then. */
  readonly rolls: number;
  readonly value?: string;
}

const keptIn = (device: Device, room: string): readonly Kept[] => device.read(roomKey(room, "dice")) ?? [];

export const keptDice = (device: Device, room: Room): readonly Kept[] => keptIn(device, room.id);

export const diceToKeep = ({ dice: { commitment, rolls } }: Room, value?: string): Kept => ({
  commitment,
  rolls,
  value,
});

export function keepDice(device: Device, room: string, kept: Kept): void {
  const earlier = keptIn(device, room);
  if (!kept.value || !earlier.some(({ value }) => value === kept.value))
    device.write(roomKey(room, "dice"), [...earlier, kept]);
}

/** A commitment that is first seen beside its secret promises nothing, and is not kept. */
export function noteCommitment(device: Device, room: Room): void {
  const { commitment, secret } = room.dice;
  if (secret === null && !keptDice(device, room).some((kept) => kept.commitment === commitment))
    keepDice(device, room.id, diceToKeep(room));
}

export const newDiceValue = (): string => randomHex(16);

export const owesDiceValue = (device: Device, room: Room): boolean =>
  room.dice.secret === null &&
  !keptDice(device, room).some(({ commitment, value }) => value && commitment === room.dice.commitment);

/** How many of the server's rolls were made before this browser had the commitment that covers them. */
export function rollsUnwitnessed(device: Device, room: Room): number {
  const kept = keptDice(device, room);
  let [count, witnessedFrom] = [0, Infinity];
  for (const line of room.threads.referee) {
    if (line.type === "move" && typeof line.roll === "number" && line.roll < witnessedFrom) count++;
    if (line.type !== "notice" || line.fact.type !== "committed") continue;
    const { hash } = line.fact;
    witnessedFrom = kept.find(({ commitment }) => commitment === hash)?.rolls ?? Infinity;
  }
  return count;
}
