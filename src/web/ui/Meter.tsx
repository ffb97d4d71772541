import styles from "./Meter.module.css";

interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly max: number;
  /** Where the value is about to go. */
  readonly due?: number;
  readonly kind?: "hp" | "ap";
}

/** A bar that moves. The numbers belong beside it. */
export function Meter({ label, value, max, due = value, kind = "hp" }: MeterProps) {
  const width = (amount: number) => ({ width: `${max > 0 ? (100 * Math.max(0, amount)) / max : 0}%` });
  const level = value > max / 2 ? "high" : value > max / 4 ? "middle" : "low";
  return (
    // biome-ignore lint/a11y/useSemanticElements: <meter> can be neither animated nor given a second bar
    <div
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={value}
      aria-valuetext={`${value}/${max}`}
      className={styles.meter}
      data-level={kind === "hp" ? level : kind}
    >
      <div className={styles.due} data-rising={due > value} style={width(Math.max(value, due))} />
      <div className={styles.value} style={width(Math.min(value, due))} />
    </div>
  );
}
