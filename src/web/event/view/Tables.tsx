import { type NamedTable, TALLIES, tablesOf } from "../../../text/event/standings.ts";
import { EVENT_WORDS } from "../../../text/event/words.ts";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Named } from "./Named.tsx";
import { Panel } from "./Panel.tsx";
import styles from "./Tables.module.css";
import type { Viewed } from "./viewer.ts";
import { VIEW_WORDS } from "./words.ts";

function Table({ table: { name, rows, advance }, me }: Pick<Viewed, "me"> & { readonly table: NamedTable }) {
  const { columns, columnsInFull } = useWords(EVENT_WORDS);
  return (
    <table className={styles.table}>
      <caption className={advance > 0 ? undefined : "visually-hidden"}>{name}</caption>
      <thead>
        <tr>
          <th scope="col">{columns.rank}</th>
          <th scope="col">{columns.name}</th>
          {TALLIES.map((tally) => (
            <th key={tally} scope="col" aria-label={columnsInFull[tally]}>
              {columns[tally]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ person, remark, ...row }, at) => (
          <tr key={row.seed} data-own={person.id === me} data-cut={at + 1 === advance}>
            <td>{row.rank}</td>
            <th scope="row">
              <Named person={person} name={person.name} me={me} remark={remark} />
            </th>
            {TALLIES.map((tally) => (
              <td key={tally}>{row[tally]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Tables({ event, me }: Viewed) {
  const [words, { advance }] = [useWords(EVENT_WORDS), useWords(VIEW_WORDS)];
  const tables = tablesOf(event, useLanguage());
  if (!tables[0]) return null;
  return (
    <Panel title={words.table} open>
      {tables.map((table) => (
        <Table key={table.name} table={table} me={me} />
      ))}
      {tables[0].advance > 0 && <p className="muted">{advance(tables[0].advance)}</p>}
    </Panel>
  );
}
