import { Dices, Play } from "lucide-react";
import { applyEventFact } from "../../../event/fold.ts";
import { fewestEntrants, planFor } from "../../../event/plan.ts";
import { programmeOf } from "../../../text/event/programme.ts";
import { versus } from "../../../text/event/results.ts";
import { tablesOf } from "../../../text/event/standings.ts";
import { bilingual } from "../../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Section } from "../../ui/Page.tsx";
import { toast } from "../../ui/toast.tsx";
import { ConfirmAction } from "../ConfirmAction.tsx";
import styles from "../event.module.css";
import { useEventVisit } from "../visit.ts";

const WORDS = bilingual(
  {
    title: "組み合わせと開始",
    about: "組み合わせは、シード順で決まります。抽選は、引き直した回数も含めて大会の記録に残ります。",
    lots: "シード順を抽選する",
    drawn: "抽選しました",
    start: "大会を始める",
    more: (count: number) => `始めるには、出場者があと${count}人必要です。`,
    fixed: "始めると、出場者とそのキャラクター、組み合わせは変えられません。棄権と代理出場はできます。",
    reserves: (count: number) => `承認していない${count}人は、補欠になります。`,
    list: (label: string, names: string[]) => `${label}：${names.join("、")}`,
  },
  {
    title: "Pairings and start",
    about: "The seeds decide the pairings. Every drawing of lots stays in the event's log.",
    lots: "Draw lots for the seeds",
    drawn: "The lots are drawn",
    start: "Start the event",
    more: (count) => `It needs ${count} more to start.`,
    fixed:
      "The start fixes the entrants, their characters and the pairings. Withdrawals and substitutes stay possible.",
    reserves: (count) => `The ${count} not admitted will be reserves.`,
    list: (label, names) => `${label}: ${names.join(", ")}`,
  },
);

/** The groups, or the first round, that starting now would give. */
function Opening() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { event } = useEventVisit();
  const started = applyEventFact(event, { type: "started", plan: planFor(event.terms.format, event.seeds.length) });
  const namesOf = (people: readonly { name: string }[]) => people.map(({ name }) => name);
  const [first] = programmeOf(started, language);
  const lines =
    event.terms.format.type === "groups"
      ? tablesOf(started, language).map(({ name, rows }) => words.list(name, namesOf(rows.map(({ person }) => person))))
      : [
          ...(first?.bouts ?? []).map(({ corners }) => words.list(first?.name ?? "", [versus(namesOf(corners))])),
          ...(first?.idle ? [words.list(first.idle.label, namesOf(first.idle.corners))] : []),
        ];
  const reserves = event.entrants.filter(({ status }) => status === "waiting").length;
  return (
    <>
      <ul className={styles.consequences}>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <p>{words.fixed}</p>
      {reserves > 0 && <Notice tone="warning">{words.reserves(reserves)}</Notice>}
    </>
  );
}

export function Preparation() {
  const words = useWords(WORDS);
  const { event, act, busy } = useEventVisit();
  const missing = fewestEntrants(event.terms.format) - event.seeds.length;
  return (
    <Section title={words.title}>
      {missing > 0 ? (
        <p className="muted">{words.more(missing)}</p>
      ) : (
        <>
          <p className="muted">{words.about}</p>
          <Button icon={Dices} busy={busy} onClick={() => act({ type: "draw-lots" }, () => toast(words.drawn))}>
            {words.lots}
          </Button>
          <ConfirmAction variant="primary" size="large" icon={Play} warning={<Opening />} action={{ type: "start" }}>
            {words.start}
          </ConfirmAction>
        </>
      )}
    </Section>
  );
}
