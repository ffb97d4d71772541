import { percent } from "../../text/analysis/figures.ts";
import { PROGRESS_WORDS } from "../../text/analysis/words.ts";
import { bilingual } from "../../text/language.ts";
import { Button } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import styles from "./analysis.module.css";
import type { Job } from "./use-job.ts";

const WORDS = bilingual(
  { cancel: "中止", retry: "計算し直す", failed: "計算できませんでした。", bot: "CPUが考えています" },
  { cancel: "Cancel", retry: "Try again", failed: "That could not be worked out.", bot: "The bot is thinking" },
);

/** A job's progress with a way to cancel it, or a way to run it again. Nothing once it is done. */
export function JobStatus({ job, label }: { readonly job: Job; readonly label?: string }) {
  const [words, shared] = [useWords(WORDS), useWords(PROGRESS_WORDS)];
  if (job.status === "idle" || job.status === "done") return null;
  const running = job.status === "running";
  const text = { running: label ?? shared.working, cancelled: shared.cancelled, failed: words.failed }[job.status];
  return (
    <div className={styles.status}>
      <span className="muted" role={job.status === "failed" ? "alert" : undefined}>
        {text}
      </span>
      {running && <progress aria-label={text} value={job.progress} />}
      {running && <small aria-hidden>{percent(job.progress, 0)}</small>}
      <Button size="small" onClick={running ? job.cancel : job.retry}>
        {running ? words.cancel : words.retry}
      </Button>
    </div>
  );
}

/** Shown only once a bot's move turns out to take a while. */
export function BotThinking({ job }: { readonly job: Job }) {
  const words = useWords(WORDS);
  return job.status === "running" && job.progress === 0 ? null : <JobStatus job={job} label={words.bot} />;
}
