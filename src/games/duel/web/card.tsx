import { bilingual } from "../../../text/language.ts";
import type { RuleSetCard } from "../../../web/home/rule-set-card.ts";

const Face = ({ x, y, turn, fill, face }: { x: number; y: number; turn: number; fill: string; face: number }) => (
  <g transform={`translate(${x} ${y}) rotate(${turn})`}>
    <rect x={-19} y={-19} width={38} height={38} rx={9} fill={fill} stroke="var(--surface)" strokeWidth={2.5} />
    <text y={8.5} textAnchor="middle" fontSize={24} fontWeight={700} fill="#fff">
      {face}
    </text>
  </g>
);

const Art = () => (
  <svg viewBox="0 0 72 72" aria-hidden>
    <Face x={48} y={47} turn={13} fill="#2a5cbd" face={7} />
    <Face x={23} y={25} turn={-11} fill="#c23420" face={7} />
  </svg>
);

export const duelCard: RuleSetCard = {
  id: "duel",
  words: bilingual(
    { name: "決闘", about: "赤と青のダイスで競う、手早い一騎打ち。" },
    { name: "Duel", about: "A quick one-on-one with a red and a blue die." },
  ),
  Art,
  hasTrial: true,
  hasThreads: true,
  loadScreens: () => import("./screens.ts"),
};
