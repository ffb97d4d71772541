const Face = ({ x, y, turn, fill, face }: { x: number; y: number; turn: number; fill: string; face: number }) => (
  <g transform={`translate(${x} ${y}) rotate(${turn})`}>
    <rect x={-19} y={-19} width={38} height={38} rx={9} fill={fill} stroke="var(--surface)" strokeWidth={2.5} />
    <text y={8.5} textAnchor="middle" fontSize={24} fontWeight={700} fill="#fff">
      {face}
    </text>
  </g>
);

export const DuelArt = () => (
  <svg viewBox="0 0 72 72" aria-hidden>
    <Face x={48} y={47} turn={13} fill="#2a5cbd" face={7} />
    <Face x={23} y={25} turn={-11} fill="#c23420" face={7} />
  </svg>
);

const SIDE = 4;
const REACHED = new Set([5, 8, 9, 10, 13]);

export const TacticsArt = () => (
  <svg viewBox="0 0 72 72" aria-hidden>
    <g transform="translate(36 20) scale(1 0.62) rotate(45)">
      {Array.from({ length: SIDE * SIDE }, (_, cell) => cell).map((cell) => (
        <rect
          key={cell}
          x={(cell % SIDE) * 12.6}
          y={Math.floor(cell / SIDE) * 12.6}
          width={11.4}
          height={11.4}
          rx={1.6}
          fill={REACHED.has(cell) ? "#dcb650" : "var(--line)"}
        />
      ))}
    </g>
    <path d="M54 42V20" stroke="var(--line-strong)" strokeWidth={1.5} strokeDasharray="2 2.5" />
    <ellipse cx={54} cy={42} rx={4} ry={2.2} fill="var(--line-strong)" />
    <circle cx={54} cy={15} r={7.5} fill="#2a5cbd" stroke="var(--surface)" strokeWidth={2} />
    <circle cx={27} cy={35} r={7.5} fill="#c23420" stroke="var(--surface)" strokeWidth={2} />
  </svg>
);
