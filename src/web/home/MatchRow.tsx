import type { ReactNode } from "react";
import { Link } from "wouter";
import styles from "./MatchRow.module.css";

interface MatchRowProps {
  readonly href: string;
  readonly title: string;
  readonly badges: ReactNode;
  readonly status: string;
  /** A button at the row's end. */
  readonly children?: ReactNode;
}

/** One match in a list on the front page. */
export function MatchRow({ href, title, badges, status, children }: MatchRowProps) {
  return (
    <li className={styles.match}>
      <Link href={href}>
        <span className="row">
          <b>{title}</b>
          {badges}
        </span>
        <span className="muted">{status}</span>
      </Link>
      {children}
    </li>
  );
}
