import { FlaskConical, RotateCcw } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import { useLocation } from "wouter";
import { botsFor, labDefaults } from "../../analysis/rule-analysis.ts";
import { findRuleSet, RULE_SETS } from "../../games/index.ts";
import type { Look } from "../../match/look.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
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
import type { LabOrder } from "./jobs.ts";
import { LabResults } from "./LabResults.tsx";
import { useJob } from "./use-job.ts";

const WORDS = bilingual(
  {
    title: "ルール研究室",
    about: "CPUどうしを何度も戦わせて、勝率・試合の長さ・先攻の有利さを調べます。計算はこの端末で行います。",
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
      "Have bots play many matches, to see who wins, how long it takes and whether moving first helps. It all runs on this device.",
    rules: "Rule set",
    reset: "Back to the defaults",
    run: "Run",
    running: "Playing",
    results: "What the experiment found",
    empty: "Press Run, and the results will appear here.",
    stale: "The settings have changed. These results are from before.",
  },
);

interface Run {
  readonly order: LabOrder;
  readonly looks: readonly Look[];
  /** The draft that it was made from, as JSON. */
  readonly draft: string;
}

function Lab({ rules }: { readonly rules: RuleSet }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const screens = useScreens(rules);
  const initial = useMemo(() => {
    const { matches, maxTurns } = labDefaults(rules);
    return { ...screens.initialLineup(language), bots: [] as readonly string[], seed: "1", matches, maxTurns };
  }, [rules, screens, language]);
  const [draft, setDraft] = useStored(`lab.${rules.id}.${rules.version}`, initial);
  const problem = settingsProblem(screens, draft.settings, language);
  const { sideNames } = wordsOf(rules, language);
  const known = botsFor(rules).map(({ id }) => id);
  const sides = sideNames(draft.settings);
  const bots = sides.map((_, side) => known.find((id) => id === draft.bots[side]) ?? known[0] ?? "");

  const [run, setRun] = useState<Run>();
  const job = useJob("lab", run?.order ?? null);
  const report = job.value;
  const results = useRef<HTMLElement>(null);
  useEffect(() => {
    if (report) results.current?.focus();
  }, [report]);

  const start = () => {
    if (problem) return;
    const { looks, matches, maxTurns } = draft;
    const settings = rules.settingsSchema.parse(draft.settings);
    const order = { rules: rules.id, settings, bots, seed: draft.seed.normalize("NFKC").trim(), matches, maxTurns };
    setRun({ order, looks, draft: JSON.stringify(draft) });
  };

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
          {!report && <p className={styles.empty}>{words.empty}</p>}
          {run && report && (
            <>
              {run.draft !== JSON.stringify(draft) && <Notice>{words.stale}</Notice>}
              <LabResults rules={rules} report={report} sideNames={sideNames(run.order.settings)} looks={run.looks} />
              {screens.LabFindings && <screens.LabFindings settings={run.order.settings} />}
            </>
          )}
          {job.status === "failed" && <JobStatus job={job} />}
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
