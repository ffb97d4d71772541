import { linesShareOf, type Tree, treesOf } from "../../../text/event/tree.ts";
import { EVENT_WORDS } from "../../../text/event/words.ts";
import { useLanguage, useWords } from "../../ui/language.ts";
import styles from "./Bracket.module.css";
import { Named } from "./Named.tsx";
import { Panel } from "./Panel.tsx";
import type { Viewed } from "./viewer.ts";
import { VIEW_WORDS } from "./words.ts";

function TreeFigure({ tree, me }: Pick<Viewed, "me"> & { readonly tree: Tree }) {
  const [words, { treeAbout }] = [useWords(EVENT_WORDS), useWords(VIEW_WORDS)];
  const { name, leaves, width, lines, wonLines } = tree;
  return (
    <div className={styles.tree} role="img" aria-label={treeAbout(name)}>
      <div>
        {leaves.map(({ person, name, isOut, isWinner }, row) => (
          <div
            key={row}
            className={styles.leaf}
            data-out={isOut || !person}
            data-won={isWinner}
            data-own={person?.id === me}
          >
            <Named person={person} name={name} me={me} remark={person?.withdrawn && words.withdrawn} />
          </div>
        ))}
      </div>
      <div className={styles.lines} style={{ flexBasis: `${100 * linesShareOf(tree)}%` }}>
        <svg viewBox={`0 0 ${width} ${leaves.length}`} preserveAspectRatio="none" aria-hidden>
          <path d={lines} />
          <path d={wonLines} className={styles.won} />
        </svg>
      </div>
    </div>
  );
}

export function Bracket({ event, me }: Viewed) {
  const [tree, third] = treesOf(event, useLanguage());
  if (!tree) return null;
  return (
    <Panel title={tree.name} open>
      <TreeFigure tree={tree} me={me} />
      {third && <h3>{third.name}</h3>}
      {third && <TreeFigure tree={third} me={me} />}
    </Panel>
  );
}
