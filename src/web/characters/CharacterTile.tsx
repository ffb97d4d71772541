import type { ReactNode } from "react";
import type { Look } from "../../match/look.ts";
import { Avatar, lookStyle } from "../ui/look.tsx";
import styles from "./CharacterTile.module.css";

export const CharacterTiles = ({ children }: { readonly children: ReactNode }) => (
  <ul className={`plain-list ${styles.list}`}>{children}</ul>
);

interface CharacterTileProps {
  readonly name: string;
  readonly look: Look;
  readonly about?: string;
  onPick(): void;
  readonly children: ReactNode;
}

export function CharacterTile({ name, look, about, onPick, children }: CharacterTileProps) {
  return (
    <li>
      <button type="button" style={lookStyle(look)} onClick={onPick}>
        <Avatar name={name} look={look} size={38} />
        <span>
          <b className={styles.name}>{name}</b> {about && <span className={styles.about}>{about} </span>}
          {children}
        </span>
      </button>
    </li>
  );
}
