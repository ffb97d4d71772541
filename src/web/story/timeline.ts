import { bilingual } from "../../text/language.ts";
import type { Scene } from "../../text/story/scenes.ts";

export const TIMELINE = bilingual("タイムライン", "Timeline");

/** A scene is several times a log line's height, so a few fill many screens. */
export const SCENES_A_PAGE = 40;

export interface SceneRow {
  readonly key: string;
  readonly scene: Scene;
  readonly opensTurn: boolean;
}

export const sceneRows = (scenes: readonly Scene[]): SceneRow[] =>
  scenes.map((scene, place) => ({ key: scene.key, scene, opensTurn: scene.turn > (scenes[place - 1]?.turn ?? 0) }));
