import { FlaskConical, RotateCcw } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import { useLocation } from "wouter";
import { type LabOrder, labRunOf } from "../../analysis/lab-run.ts";
import { botsFor, labDefaults } from "../../analysis/rule-analysis.ts";
import { findRuleSet, RULE_SETS } from "../../games/index.ts";
import { sameJson } from "../../match/patch.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { sideLabels } from "../../text/analysis/names.ts";
import { bilingual } from "../../text/language.ts";
import { wordsOf } from "../../text/rule-text.ts";
import { NotFound } from "../app/NotFound.tsx";
import { SetupForm, settingsProblem } from "../match/SetupForm.tsx";
import { useScreens } from "../match/use-screens.ts";
import { Button } from "../ui/Button.tsx";
import { Form } from "../ui/Form.tsx";
import { Segmented } from "../ui/fields.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { BottomBar, Page } from "../ui/Page.tsx";
import { useStored } from "../ui/stored.ts";
import styles from "./analysis.module.css";
import { ExperimentForm } from "./ExperimentForm.tsx";
import { JobStatus } from "./JobStatus.tsx";
import { draftKey, draftOf, keepRun, type LabDraft, orderOf, useKeptRuns } from "./kept.ts";
import { LabResults, LabVerdict } from "./LabResults.tsx";
import { RunComparison } from "./RunComparison.tsx";
import { ShareRun } from "./ShareRun.tsx";
import { useJob } from "./use-job.ts";

const WORDS = bilingual(
  {
    title: "ルール研究室",
    about:
      "そのルールは公平か、何投稿かかるかを調べます。計算しきれないルールは、CPUどうしを何度も戦わせます。すべてこの端末で行います。",
    rules: "形式",
    reset: "初期設定に戻す",
    run: "実験する",
    running: "対戦中",
    results: "実験の結果",
    empty: "「実験する」を押すと、ここに結果が出ます。",
    stale: "設定が変わりました。これは変更前の結果です。",
  },
  {
    title: "Rules lab",
    about:
      "See whether a rule is fair, and how many posts it will take. What can't be worked out exactly, bots play many times. It all runs on this device.",
    rules: "Rule set",
    reset: "Back to the defaults",
    run: "Run",
    running: "Playing",
    results: "What the experiment found",
    empty: "Press Run, and the results will appear here.",
    stale: "The settings have changed. These results are from before.",
  },
);

function Lab({ rules }: { readonly rules: RuleSet }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const screens = useScreens(rules);
  const initial = useMemo((): LabDraft => {
    const { matches, maxTurns } = labDefaults(rules);
    return { ...screens.initialLineup(language), bots: [], seed: "1", matches, maxTurns };
  }, [rules, screens, language]);
  const [draft, setDraft] = useStored(draftKey(rules), initial);
  const problem = settingsProblem(screens, draft.settings, language);
  const known = botsFor(rules).map(({ id }) => id);
  const sides = sideLabels(rules, draft.settings, language);
  const bots = sides.map((_, side) => known.find((id) => id === draft.bots[side]) ?? known[0] ?? "");
  const order = problem ? undefined : orderOf(rules, { ...draft, bots });

  const [run, ...earlier] = useKeptRuns(rules);
  const [asked, setAsked] = useState<{ rules: string; order: LabOrder; colours: readonly string[] } | null>(null);
  const job = useJob("lab", asked);
  const found = job.value ?? job.interim;
  useEffect(() => {
    if (asked && found) keepRun(rules, labRunOf(rules, asked.order, found, asked.colours));
  }, [rules, asked, found]);
  const results = useRef<HTMLElement>(null);
  const hasStopped = found !== undefined && job.status !== "running";
  useEffect(() => {
    if (!hasStopped) return;
    results.current?.focus({ preventScroll: true });
    results.current?.scrollIntoView();
  }, [hasStopped]);

  const start = () => order && setAsked({ rules: rules.id, order, colours: draft.looks.map(({ colour }) => colour) });

  return (
    <Form buttonOnly onSubmit={start} className={`stack ${styles.lab}`}>
      <div className={styles.benches}>
        <div className="stack">
          <SetupForm screens={screens} lineup={draft} onChange={(lineup) => setDraft({ ...draft, ...lineup })} />
          <ExperimentForm
            rules={rules}
            sides={sides}
            draft={{ ...draft, bots }}
            onChange={(change) => setDraft({ ...draft, ...change })}
          />
          {draft !== initial && (
            <Button variant="quiet" size="small" icon={RotateCcw} onClick={() => setDraft(undefined)}>
              {words.reset}
            </Button>
          )}
        </div>
        <section ref={results} tabIndex={-1} className={`stack ${styles.results}`} aria-label={words.results}>
          {job.status === "failed" && <JobStatus job={job} />}
          {!run && <p className={styles.empty}>{words.empty}</p>}
          {run && (
            <>
              {!(order && sameJson(order, run.order)) && <Notice>{words.stale}</Notice>}
              <LabVerdict rules={rules} run={run}>
                <ShareRun rules={rules} run={run} />
              </LabVerdict>
              <RunComparison
                key={JSON.stringify(run.order)}
                rules={rules}
                run={run}
                earlier={earlier}
                onRestore={(chosen) => setDraft(draftOf(chosen))}
              />
              <LabResults rules={rules} run={run} />
              {screens.LabFindings && job.status !== "running" && <screens.LabFindings settings={run.order.settings} />}
            </>
          )}
        </section>
      </div>
      <BottomBar>
        {job.status === "running" ? (
          <JobStatus job={job} label={words.running} />
        ) : problem ? (
          <Notice tone="error">{problem}</Notice>
        ) : (
          <Button type="submit" variant="primary" size="large" icon={FlaskConical}>
            {words.run}
          </Button>
        )}
      </BottomBar>
    </Form>
  );
}

export default function LabPage({ params }: { readonly params: { rules?: string } }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [, navigate] = useLocation();
  const rules = params.rules === undefined ? RULE_SETS[0] : findRuleSet(params.rules);
  if (!rules) return <NotFound />;
  return (
    <Page title={words.title} wide>
      <p className="muted">{words.about}</p>
      <div className={styles.chooser}>
        <Segmented
          label={words.rules}
          options={RULE_SETS.map((each) => ({ value: each.id, label: wordsOf(each, language).title }))}
          value={rules.id}
          onChange={(id) => navigate(`/lab/${id}`, { replace: true })}
        />
      </div>
      <Lab key={rules.id} rules={rules} />
    </Page>
  );
}
