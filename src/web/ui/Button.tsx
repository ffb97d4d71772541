import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "wouter";
import styles from "./Button.module.css";
import { classes } from "./classes.ts";

interface Appearance {
  readonly variant?: "primary" | "plain" | "quiet" | "danger";
  readonly size?: "small" | "large";
  readonly icon?: LucideIcon;
  /** Shows the icon alone, and keeps the label for screen readers and a tooltip. */
  readonly iconOnly?: boolean;
  readonly className?: string;
  readonly children?: ReactNode;
}

const classOf = ({ variant = "plain", size, iconOnly, className }: Appearance) =>
  classes(styles.button, styles[variant], size && styles[size], iconOnly && styles.iconOnly, className);

function Label({ icon: Icon, iconOnly, children }: Appearance) {
  return (
    <>
      {Icon && <Icon size={18} aria-hidden />}
      {iconOnly ? <span className="visually-hidden">{children}</span> : children}
    </>
  );
}

export interface ButtonProps extends Appearance, Omit<ComponentProps<"button">, keyof Appearance> {
  /** Ignores presses for a moment, but keeps its look and the focus. */
  readonly busy?: boolean;
}

export function Button(props: ButtonProps) {
  const { variant, size, icon, iconOnly, className, children, busy, onClick, ...rest } = props;
  return (
    <button
      type="button"
      title={iconOnly && typeof children === "string" ? children : undefined}
      {...rest}
      className={classOf(props)}
      aria-disabled={busy || undefined}
      onClick={(event) => (busy ? event.preventDefault() : onClick?.(event))}
    >
      <Label {...props} />
    </button>
  );
}

export function LinkButton(props: Appearance & { readonly href: string; onClick?(): void }) {
  return (
    <Link href={props.href} className={classOf(props)} onClick={props.onClick}>
      <Label {...props} />
    </Link>
  );
}
