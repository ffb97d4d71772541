import { bilingual } from "../../../text/language.ts";
import type { RuleSetCard } from "../../../web/home/rule-set-card.ts";

const Art = () => (
  <svg viewBox="0 0 72 72" aria-hidden>
    <path d="M44 20l23 7v17c0 12-9 20-23 25-14-5-23-13-23-25V27z" fill="#2a5cbd" />
    <text x={47} y={55} textAnchor="middle" fontSize={18} fontWeight={700} fill="#fff">
      40
    </text>
    <path d="M23 2l21 16v9L23 43 2 27v-9z" fill="#c23420" stroke="var(--surface)" strokeWidth={2.5} />
    <text x={23} y={29} textAnchor="middle" fontSize={18} fontWeight={700} fill="#fff">
      91
    </text>
  </svg>
);

export const opposedCard: RuleSetCard = {
  id: "opposed",
  words: bilingual(
    { name: "攻防", about: "攻撃と防御の出目くらべ。いつものルールを設定して、2〜12人で。" },
    { name: "Opposed rolls", about: "Attack against defence, by your own club's rule, for 2 to 12." },
  ),
  Art,
  hasTrial: true,
  hasThreads: true,
  loadScreens: () => import("./screens.ts"),
};
