import { akeboshi } from "./ready-made/akeboshi.ts";
import type { Character } from "./ready-made/character.ts";
import { gantetsu } from "./ready-made/gantetsu.ts";
import { kagari } from "./ready-made/kagari.ts";
import { koharu } from "./ready-made/koharu.ts";
import { minamo } from "./ready-made/minamo.ts";
import { shiden } from "./ready-made/shiden.ts";
import { tsubame } from "./ready-made/tsubame.ts";
import { yoigiri } from "./ready-made/yoigiri.ts";

/** Ready-made fighters, so that a newcomer can start at once: six of a level, and two far above them. */
export const CHARACTERS: readonly Character[] = [kagari, gantetsu, tsubame, minamo, koharu, shiden, akeboshi, yoigiri];
