import { fold } from "../../../../rules/phrase.ts";
import type { Sheet } from "../sheet/sheet.ts";

const RANGE = /^[【[〔]?(?:通常(?:攻撃)?レンジ|normal range) ?:? ?r?(\d{1,2})[】\]〕]?$/;

/** The n of 【通常レンジn】. */
export function rangeIn(effect: string): number | undefined {
  const digits = RANGE.exec(fold(effect))?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function equipmentRange({ sources }: Sheet): number | undefined {
  const effects = sources.flatMap(({ kind, byHand }) => (kind === "equipment" ? byHand : []));
  const ranges = effects.flatMap((effect) => rangeIn(effect) ?? []);
  return ranges.length > 0 ? Math.max(...ranges) : undefined;
}

/** For a sheet that has no 通常レンジ line. */
export function withEquipmentRange(sheet: Sheet): Sheet {
  const normalRange = equipmentRange(sheet);
  return normalRange === undefined ? sheet : { ...sheet, normalRange, rangeFromEquipment: true };
}

/** Not so once the range or the equipment has been edited apart. */
export const hasEquipmentRange = (sheet: Sheet): boolean =>
  sheet.rangeFromEquipment === true && equipmentRange(sheet) === sheet.normalRange;
