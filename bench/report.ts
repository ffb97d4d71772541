export interface Row {
  readonly work: string;
  readonly measured: string;
  readonly target?: string;
  readonly met?: boolean;
}

export function report(rows: readonly Row[]): void {
  const width = Math.max(...rows.map(({ work }) => work.length));
  for (const { work, measured, target, met } of rows) {
    const verdict = target === undefined ? "" : `  [${met ? "met" : "MISSED"}: ${target}]`;
    console.log(`  ${work.padEnd(width)}  ${measured}${verdict}`);
  }
}
