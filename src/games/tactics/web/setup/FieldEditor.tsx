import { Eraser } from "lucide-react";
import { useState } from "react";
import { MAX_NAME_LENGTH } from "../../../../rules/names.ts";
import { bilingual, listed } from "../../../../text/language.ts";
import { spell } from "../../../../text/script/cursor.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { Checkbox, Select, TextField } from "../../../../web/ui/fields.tsx";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import { Fold } from "../../../../web/ui/Page.tsx";
import { distance, formatSquare, MAX_COLUMNS, MAX_ROWS, type Square } from "../../engine/board/cell.ts";
import { EFFECT_IDS, type Field, type Wall } from "../../engine/board/field.ts";
import { FIELD_IDS, FIELDS } from "../../engine/board/fields.ts";
import { wallBetween } from "../../engine/board/grid.ts";
import { EFFECT_NAMES, EFFECT_SUMMARIES, fieldName } from "../../text/field-names.ts";
import { CellGrid, type SquareView } from "../board/CellGrid.tsx";
import { describePlace, sameSquare } from "../board/squares.ts";
import { AltitudeFields, numbersUpTo } from "./AltitudeFields.tsx";
import styles from "./RulesForm.module.css";

const WORDS = bilingual(
  {
    name: "戦場の名前",
    rows: "縦のマス数",
    columns: "横のマス数",
    grid: "壁を置く盤面",
    pickFirst: "壁を置くには、マスを選んでから隣のマスを選びます。同じ操作で消せます。",
    pickSecond: (square: string) => `${square}の隣のマスを選ぶと、間の壁を置くか消します。`,
    clear: "壁をすべて消す",
    effects: (count: number) => `戦場の効果（${count}）`,
    copy: "今ある戦場をもとにする",
  },
  {
    name: "The field's name",
    rows: "Rows",
    columns: "Columns",
    grid: "The board, for drawing walls",
    pickFirst: "For a wall, pick a cell and then its neighbour. The same again removes it.",
    pickSecond: (square) => `Pick a neighbour of ${square}, to add or remove the wall between them.`,
    clear: "Remove every wall",
    effects: (count) => `Field effects (${count})`,
    copy: "Start from a built-in field",
  },
);

const onGround = (square: Square) => ({ ...square, altitude: 0 });

function resized(field: Field, rows: number, columns: number): Field {
  const fits = ({ row, column }: Square) => row < rows && column < columns;
  return { ...field, rows, columns, walls: field.walls.filter((wall) => wall.every(fits)) };
}

function withWallToggled(field: Field, wall: Wall): Field {
  const others = field.walls.filter((each) => !wallBetween({ ...field, walls: [each] }, ...wall));
  return { ...field, walls: wallBetween(field, ...wall) ? others : [...others, wall] };
}

export function FieldEditor({ field, onChange }: { readonly field: Field; onChange(field: Field): void }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [picked, setPicked] = useState<Square | null>(null);
  const first = picked && picked.row < field.rows && picked.column < field.columns ? picked : null;
  const adjoins = (square: Square) => first !== null && distance(onGround(first), onGround(square)) === 1;
  const pick = (square: Square) => {
    if (first && adjoins(square)) onChange(withWallToggled(field, [first, square]));
    setPicked(adjoins(square) || sameSquare(first, square) ? null : square);
  };
  const viewOf = (square: Square): SquareView => ({
    label: listed(describePlace(field, onGround(square), language), language),
    chosen: sameSquare(first, square),
    light: adjoins(square) ? "choice" : undefined,
  });
  return (
    <div className={`stack ${styles.editor}`}>
      <TextField
        label={words.name}
        maxLength={MAX_NAME_LENGTH}
        value={field.name ?? ""}
        onChange={(name) => onChange({ ...field, name: name.trim() === "" ? undefined : name })}
      />
      <div className="columns">
        <Select
          label={words.rows}
          options={numbersUpTo(MAX_ROWS, (index) => index + 1)}
          value={field.rows}
          onChange={(rows) => onChange(resized(field, rows, field.columns))}
        />
        <Select
          label={words.columns}
          options={numbersUpTo(MAX_COLUMNS, (index) => index + 1)}
          value={field.columns}
          onChange={(columns) => onChange(resized(field, field.rows, columns))}
        />
      </div>
      <AltitudeFields value={field.altitude} onChange={(altitude) => onChange({ ...field, altitude })} />
      <CellGrid field={field} label={words.grid} home={{ row: 0, column: 0 }} viewOf={viewOf} onPick={pick} />
      <p className="muted" role="status">
        {first ? words.pickSecond(formatSquare(first)) : words.pickFirst}
      </p>
      {field.walls.length > 0 && (
        <Button size="small" variant="quiet" icon={Eraser} onClick={() => onChange({ ...field, walls: [] })}>
          {words.clear}
        </Button>
      )}
      <Fold title={words.effects(field.effects.length)}>
        {EFFECT_IDS.map((effect) => (
          <Checkbox
            key={effect}
            label={spell(EFFECT_NAMES[effect], language)}
            hint={EFFECT_SUMMARIES[effect][language]}
            value={field.effects.includes(effect)}
            onChange={(on) =>
              onChange({
                ...field,
                effects: EFFECT_IDS.filter((id) => (id === effect ? on : field.effects.includes(id))),
              })
            }
          />
        ))}
      </Fold>
      <Fold title={words.copy}>
        <div className="row">
          {FIELD_IDS.map((id) => (
            <Button key={id} size="small" onClick={() => onChange({ ...FIELDS[id], name: field.name })}>
              {fieldName(id, language)}
            </Button>
          ))}
        </div>
      </Fold>
    </div>
  );
}
