import type { CSSProperties, ReactNode } from "react";
import { formatSquare } from "../../engine/board/cell.ts";
import type { EffectId, Field } from "../../engine/board/field.ts";
import styles from "./Ground.module.css";

/** The first that applies, so that a custom field looks like the built-in one that it borrows from. */
const TERRAINS: readonly (readonly [terrain: string, ...effects: EffectId[]])[] = [
  ["sea", "water-drag", "drowning"],
  ["storm", "closing-zone", "downdraft"],
  ["jungle", "undergrowth", "ambush", "woodcraft"],
  ["fort", "objective"],
  ["ring", "no-equipment", "no-skills"],
];

function terrainOf({ effects, walls }: Field): string {
  const found = TERRAINS.find(([, ...signs]) => signs.some((sign) => effects.includes(sign)));
  return found?.[0] ?? (walls.length > 0 ? "floor" : "sand");
}

export const cssVariables = (variables: Readonly<Record<`--${string}`, string | number>>) => variables as CSSProperties;

export const sizeOf = ({ rows, columns }: Field) => cssVariables({ "--rows": rows, "--columns": columns });

interface GroundProps {
  readonly field: Field;
  /** The altitude in view, which tints it as sky or as depth. */
  readonly level?: number;
  readonly children?: ReactNode;
}

/** A field's surface and walls, at the `--cell` size that its parent sets. */
export function Ground({ field, level = 0, children }: GroundProps) {
  return (
    <div
      className={styles.ground}
      data-terrain={terrainOf(field)}
      data-layer={level > 0 ? "air" : level < 0 ? "below" : undefined}
      style={{ ...sizeOf(field), ...cssVariables({ "--away": Math.min(4, Math.abs(level)) }) }}
    >
      {children}
      {field.walls.map(([one, other]) => (
        <span
          key={formatSquare(one) + formatSquare(other)}
          className={styles.wall}
          data-upright={one.row === other.row}
          style={cssVariables({ "--x": (one.column + other.column + 1) / 2, "--y": (one.row + other.row + 1) / 2 })}
        />
      ))}
    </div>
  );
}
