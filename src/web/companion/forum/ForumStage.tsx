import { Pencil } from "lucide-react";
import type { ContextType, ReactNode } from "react";
import type { Move } from "../../../match/record.ts";
import { pendingRequests } from "../../../match/requests.ts";
import type { FighterId } from "../../../rules/rule-set.ts";
import { isRoll } from "../../../rules/step.ts";
import { bilingual, type Language } from "../../../text/language.ts";
import { MatchLayout } from "../../match/MatchLayout.tsx";
import { PromptExtras } from "../../match/Prompt.tsx";
import type { Table } from "../../match/table.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/copy.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import type { LocalTable } from "../local-table.ts";
import { PastedAnswer } from "../PastedAnswer.tsx";
import type { Pasted } from "../use-pasted.ts";
import styles from "./ForumStage.module.css";
import { Picker } from "./Picker.tsx";
import { PostCard } from "./PostCard.tsx";
import type { NextPost } from "./use-post.ts";

const WORDS = bilingual(
  {
    die: "掲示板に投稿して、付いた出目を入力",
    copied: "掲示板に投稿しましょう",
    rewrite: "書き直す",
    roleplay: "ロール",
    pasted: "貼り付けた投稿",
  },
  {
    die: "Post it, then type the die that it got",
    copied: "Now post it",
    rewrite: "Rewrite",
    roleplay: "RP",
    pasted: "What you pasted",
  },
);

/** What can still be done with the post that has just been copied. */
function JustCopied({ post: { phase, last, rewrite } }: { readonly post: NextPost }) {
  const words = useWords(WORDS);
  const roleplay = last?.roleplay;
  if (phase !== "die" && !rewrite) return null;
  return (
    <div className={styles.copied}>
      <p className="muted">{phase === "die" ? words.die : words.copied}</p>
      {roleplay && (
        <CopyButton size="small" text={roleplay}>
          {words.roleplay}
        </CopyButton>
      )}
      {rewrite && (
        <Button size="small" icon={Pencil} iconOnly onClick={rewrite}>
          {words.rewrite}
        </Button>
      )}
    </div>
  );
}

interface StageProps {
  readonly table: LocalTable;
  readonly post: NextPost;
  readonly pasted: Pasted;
}

/** The table and the prompt's extras for each phase. */
function arrange(
  { table, post, pasted }: StageProps,
  me: FighterId,
  language: Language,
): [Table, ContextType<typeof PromptExtras>] {
  const { pick, phase } = post;
  const justCopied = <JustCopied post={post} />;
  if (phase === "write") {
    const card = <PostCard table={table} post={post} me={me} />;
    return [table, table.match.state.outcome ? { over: card } : { instead: card }];
  }
  if (phase === "die") return [{ ...table, controls: (fighter) => fighter === me }, { acting: justCopied }];

  const other = pendingRequests(table.match).find(({ fighter }) => fighter !== me)?.fighter;
  if (other === undefined) return [table, { acting: justCopied, over: justCopied }];
  const theirs: Table = { ...table, controls: (fighter) => fighter !== me && table.controls(fighter) };
  const answer = (picker?: ReactNode) => (
    <>
      {justCopied}
      <PastedAnswer table={table} pasted={pasted} />
      {picker}
    </>
  );
  const extras = { acting: answer(), waiting: answer() };
  if (pasted.isNews) return [theirs, { ...extras, previewing: WORDS[language].pasted }];
  if (!pick || !pendingRequests(pick.match).some(isRoll)) return [theirs, extras];
  // Their usual action stands picked, so that its die is all there is to type.
  const declared = (moves: readonly Move[]): Move[] => [
    { type: "command", fighter: pick.fighter, command: pick.command },
    ...moves,
  ];
  const picker = <Picker table={{ ...table, odds: false }} post={post} />;
  return [
    {
      ...theirs,
      match: pick.match,
      submit: (moves) => table.submit(declared(moves)),
      submitDice: (moves) => table.submitDice?.(declared(moves)),
    },
    { acting: answer(picker) },
  ];
}

/** The match's stage, whose prompt leads a player through write, post, roll and answer. */
export function ForumStage({ over, children, ...props }: StageProps & { over: ReactNode; children: ReactNode }) {
  const language = useLanguage();
  const { poster } = props.table.session;
  const [table, extras] = props.post.phase && poster !== null ? arrange(props, poster, language) : [props.table, {}];
  const afterwards = (
    <>
      {extras.over}
      {over}
    </>
  );
  return (
    <div className={styles.stage} data-phase={props.post.phase}>
      <PromptExtras value={{ ...extras, over: afterwards }}>
        <MatchLayout table={table}>{children}</MatchLayout>
      </PromptExtras>
    </div>
  );
}
