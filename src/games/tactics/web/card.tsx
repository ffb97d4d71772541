import { bilingual } from "../../../text/language.ts";
import type { RuleSetCard } from "../../../web/home/rule-set-card.ts";
import type { Character } from "./sheet/character.ts";

const SIDE = 4;
const REACHED = new Set([5, 8, 9, 10, 13]);

const Art = () => (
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

export const tacticsCard: RuleSetCard = {
  id: "tactics",
  words: bilingual(
    { name: "実戦形式", about: "マス目と高度で戦う本格派。特異戦場つき、12人まで。" },
    { name: "Tactics", about: "A 3D grid and six special fields, for 2 to 12." },
  ),
  Art,
  hasTrial: true,
  formerCharacters: {
    key: "characters.1",
    read: (stored) =>
      (stored as readonly Character[]).map(({ sheet, look }) => ({
        name: sheet.name,
        look,
        parts: { tactics: sheet },
      })),
  },
  loadScreens: () => import("./screens.ts"),
};
