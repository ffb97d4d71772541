import type { Room } from "../../../room/room.ts";
import { randomHex } from "../../ui/random.ts";
import { type Device, roomKey } from "./device.ts";

/** A commitment as this browser first saw it, or a value that it added under one. */
interface Kept {
  readonly commitment: string;
  /** How many rolls the server had made by then. */
  readonly rolls: number;
  readonly value?: string;
}

export const keptDice = (device: Device, room: Room): readonly Kept[] => device.read(roomKey(room.id, "dice")) ?? [];

export function keepDice(device: Device, room: Room, value?: string): void {
  const { commitment, rolls } = room.dice;
  device.write(roomKey(room.id, "dice"), [...keptDice(device, room), { commitment, rolls, value }]);
}

/** A commitment that is first seen beside its secret promises nothing, and is not kept. */
export function noteCommitment(device: Device, room: Room): void {
  const { commitment, secret } = room.dice;
  if (secret === null && !keptDice(device, room).some((kept) => kept.commitment === commitment)) keepDice(device, room);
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
