import { bilingual } from "../language.ts";
import { whole } from "./figures.ts";

export const PROGRESS_WORDS = bilingual(
  { working: "計算中", cancelled: "中止しました。" },
  { working: "Working", cancelled: "Cancelled." },
);

export const LAB_WORDS = bilingual(
  {
    ran: (matches: number, seed: string) => `${whole(matches)}試合、シード「${seed}」`,
    unprepared: (bot: string) => `このルールは読み切れないため、「${bot}」は簡単な作戦で戦っています。`,
    results: "勝敗",
    winsOf: (side: string, bot: string) => `${side}（${bot}）の勝ち`,
    draws: "引き分け",
    unfinished: (maxTurns: number) => `${whole(maxTurns)}ターンで打ち切り`,
    length: "試合の長さ",
    turns: "ターン",
    mean: "平均",
    spread: (median: number, p10: number, p90: number) => `中央値は${median}ターン、8割が${p10}〜${p90}ターン`,
    edge: "先攻の有利さ",
    points: "ポイント",
    verdict: {
      first: "先攻が有利です。",
      second: "後攻が有利です。",
      even: "この試合数では、差があるとは言えません。",
    },
    intervals: "かっこ内は95%区間です。",
  },
  {
    ran: (matches, seed) => `${whole(matches)} ${matches === 1 ? "match" : "matches"}, seed "${seed}"`,
    unprepared: (bot) => `These rules can't be solved, so ${bot} played by rules of thumb.`,
    results: "Results",
    winsOf: (side, bot) => `Wins for ${side} (${bot})`,
    draws: "Draws",
    unfinished: (maxTurns) => `Stopped at turn ${whole(maxTurns)}`,
    length: "Match length",
    turns: "turns",
    mean: "Mean",
    spread: (median, p10, p90) => `The median is ${median}, and 8 in 10 take ${p10} to ${p90} turns`,
    edge: "First mover's edge",
    points: "points",
    verdict: {
      first: "Moving first helps.",
      second: "Moving first hurts.",
      even: "This many matches show no difference.",
    },
    intervals: "Brackets hold 95% intervals.",
  },
);
