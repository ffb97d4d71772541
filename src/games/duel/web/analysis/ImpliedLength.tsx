import { useMemo } from "react";
import type { LabReport } from "../../../../analysis/lab.ts";
import { bilingual } from "../../../../text/language.ts";
import styles from "../../../../web/analysis/analysis.module.css";
import { JobStatus } from "../../../../web/analysis/JobStatus.tsx";
import { useWords } from "../../../../web/ui/language.ts";
import { Notice } from "../../../../web/ui/Notice.tsx";
import type { DuelSettings } from "../../engine/settings.ts";
import { ENDLESS_WORDS } from "../../text/analysis/words.ts";
import { useDuelJob } from "./use-duel-job.ts";

const WORDS = bilingual(
  {
    title: "試合の長さの目安",
    ordinary: "ふつうに戦うと",
    best: "最善を尽くすと",
    about: (turns: number) => `約${turns}ターン`,
    over: (turns: number) => `${turns}ターン以上`,
    usually: (from: number, to: number) => `8割が${from}〜${to}ターン`,
    stalls: (length: string) => `双方が回復で粘って最善を尽くすと、${length}になります。`,
    endless: "決着しない",
    unknown: "不明",
    tooLarge: "展開が多すぎて計算できません",
    drags: "回復で粘ると長引きます。気になるときは、回復の回数かターン数に上限を付けてください。",
  },
  {
    title: "How long it will take",
    ordinary: "In ordinary play",
    best: "Under best play",
    about: (turns) => `About ${turns} ${turns === 1 ? "turn" : "turns"}`,
    over: (turns) => `${turns} turns or more`,
    usually: (from, to) => `8 in 10 take ${from} to ${to}`,
    stalls: (length) => `If both play their best and hold out by healing: ${length.toLowerCase()}.`,
    endless: "No end",
    unknown: "Unknown",
    tooLarge: "Too many positions to solve",
    drags: "Healing can drag this out. To prevent that, limit the heals or the turns.",
  },
);

/** Lets the player finish typing a number. */
const SETTLE_MS = 400;
/** Best play that takes this many times as long as ordinary play is worth a word. */
const DRAGGING = 3;

const dragsOn = (ordinary: LabReport | undefined, best: LabReport): boolean =>
  ordinary !== undefined && best.turns.mean.value > DRAGGING * ordinary.turns.mean.value;

interface Length {
  readonly figure: string;
  readonly detail?: string;
}

function lengthOf({ turns, unfinished, matches, maxTurns }: LabReport, words: typeof WORDS.ja): Length {
  if (unfinished.count > matches / 10) return { figure: words.over(Math.min(maxTurns, turns.p10)) };
  // The sample is small, so a third digit would be noise.
  const rounded = (count: number) => Math.round(Number(count.toPrecision(2)));
  return {
    figure: words.about(rounded(turns.mean.value)),
    detail: words.usually(rounded(turns.p10), rounded(turns.p90)),
  };
}

function Figure({ label, length }: { readonly label: string; readonly length: Length | undefined }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <b>{length?.figure ?? "…"}</b>
        <small>{length?.detail}</small>
      </dd>
    </div>
  );
}

/** The length that house rules imply, kept up to date while they are edited. */
export function ImpliedLength({ settings }: { readonly settings: DuelSettings }) {
  const [words, endlessWords] = [useWords(WORDS), useWords(ENDLESS_WORDS)];
  const rules = JSON.stringify({
    ...settings,
    notes: [],
    fighters: settings.fighters.map(({ hp }) => ({ name: "", hp })),
  });
  const input = useMemo((): DuelSettings => JSON.parse(rules), [rules]);
  const ordinaryJob = useDuelJob("ordinaryLength", input, SETTLE_MS);
  const ordinary = ordinaryJob.value;
  const bestJob = useDuelJob("bestPlayLength", ordinary ? input : null);
  const best = bestJob.value;

  const unsolved =
    best?.unsolved?.code === "too-large" && best.endless !== "unbeatable-healing" && best.endless !== "harmless";
  const noLength = unsolved ? { figure: words.unknown, detail: words.tooLarge } : { figure: words.endless };
  const drags = best?.report && dragsOn(ordinary, best.report);
  return (
    <section className={styles.length} aria-label={words.title}>
      <dl>
        <Figure label={words.ordinary} length={ordinary && lengthOf(ordinary, words)} />
        <Figure label={words.best} length={best && (best.report ? lengthOf(best.report, words) : noLength)} />
      </dl>
      <div className={styles.remark}>
        <JobStatus job={ordinary ? bestJob : ordinaryJob} />
        {drags && <p className="muted">{words.drags}</p>}
        {best?.endless && <Notice tone="warning">{endlessWords[best.endless]}</Notice>}
      </div>
    </section>
  );
}

/** For a player who only reads the rules: a word where careful play takes far longer than the usual figure. */
export function LengthNote({ settings }: { readonly settings: DuelSettings }) {
  const [words, endlessWords] = [useWords(WORDS), useWords(ENDLESS_WORDS)];
  const ordinary = useDuelJob("ordinaryLength", settings).value;
  const best = useDuelJob("bestPlayLength", ordinary ? settings : null).value;
  if (best?.endless) return <Notice tone="warning">{endlessWords[best.endless]}</Notice>;
  return (
    best?.report && dragsOn(ordinary, best.report) && <small>{words.stalls(lengthOf(best.report, words).figure)}</small>
  );
}
