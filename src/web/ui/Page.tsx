import { type ReactNode, useEffect } from "react";
import styles from "./Page.module.css";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} | Mogisen`;
  }, [title]);
}

interface PageProps {
  readonly title: string;
  /** The browser tab's title, if it should say more than the heading. */
  readonly tabTitle?: string;
  /** For a screen whose own content says what it is. */
  readonly hideTitle?: boolean;
  readonly wide?: boolean;
  readonly children: ReactNode;
}

export function Page({ title, tabTitle, hideTitle, wide, children }: PageProps) {
  useTitle(tabTitle ?? title);
  return (
    <div className={styles.page} data-wide={wide}>
      <h1 className={hideTitle ? "visually-hidden" : undefined}>{title}</h1>
      {children}
    </div>
  );
}

/** A card with a heading. */
export function Section({ title, children }: { readonly title: string; readonly children: ReactNode }) {
  return (
    <section className="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Stays at the bottom of the screen, under the thumb. Put it last in a page. */
export function BottomBar({ children }: { readonly children: ReactNode }) {
  return <div className={styles.bar}>{children}</div>;
}

/** Optional settings or detail, folded away. */
export function Fold(props: { readonly title: ReactNode; readonly open?: boolean; readonly children: ReactNode }) {
  return (
    <details className={styles.fold} open={props.open}>
      <summary>{props.title}</summary>
      <div className="stack">{props.children}</div>
    </details>
  );
}
