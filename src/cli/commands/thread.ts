import { Command } from "commander";
import { RULE_SETS } from "../../games/index.ts";
import { LINE_LABEL } from "../../text/problem.ts";
import { nameOf } from "../../text/rule-text.ts";
import { writeScript } from "../../text/script/write.ts";
import { summarize } from "../../text/summary.ts";
import { describeDispute } from "../../text/thread/claims.ts";
import { openThread } from "../../text/thread/open-thread.ts";
import { MAX_THREAD_LENGTH } from "../../text/thread/posts.ts";
import { refereeThread } from "../../text/thread/referee-thread.ts";
import { Failure, languageOf, located, printJson } from "../frame.ts";
import { readText } from "../input.ts";

/** In UTF-8, a character takes up to four bytes. */
const MAX_THREAD_BYTES = 4 * MAX_THREAD_LENGTH;

export const thread = new Command("thread")
  .description("read a forum thread into a script, and check each stated HP")
  .argument("[file]", "the thread, as copied from its page (default: standard input)")
  .option("--json", "print how the match stands and the wrong claims, as JSON")
  .action(async (file: string | undefined, options: { json?: boolean }, command: Command) => {
    const language = languageOf(command);
    const opened = openThread(RULE_SETS, await readText(file, MAX_THREAD_BYTES));
    if (!opened.ok) throw new Failure(opened.refusal);
    const { match, disputes, failure, ...refereed } = refereeThread(opened.value.start, opened.value.posts);
    if (failure) throw new Failure(failure);
    const notices = [...opened.value.notices, ...refereed.notices];
    if (options.json) {
      return printJson({
        ...summarize(match),
        notices: notices.map(({ line, code, message }) => ({ line, code, message: message[language] })),
        disputes: disputes.map(({ line, fighter, value: claimed, computed }) => ({
          line,
          name: nameOf(match.state, fighter),
          claimed,
          computed,
        })),
      });
    }
    for (const notice of notices) console.error(located(notice, language));
    for (const dispute of disputes) {
      console.error(`${LINE_LABEL[language](dispute.line)}: ${describeDispute(dispute, match.state, language)}`);
    }
    process.stdout.write(writeScript(match, language));
  });
