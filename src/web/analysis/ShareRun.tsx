import { Link2 } from "lucide-react";
import { useMemo } from "react";
import { labLink } from "../../text/analysis/lab-link.ts";
import { writeLabPost } from "../../text/analysis/lab-report.ts";
import { bilingual } from "../../text/language.ts";
import { CopyButton, PostText } from "../ui/copy.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { Fold } from "../ui/Page.tsx";
import type { RunProps } from "./LabResults.tsx";

const WORDS = bilingual(
  { link: "リンクをコピー", text: "文章をコピー", preview: "貼り付ける文章を見る" },
  { link: "Copy a link", text: "Copy as text", preview: "See the text to paste" },
);

export function ShareRun({ rules, run }: RunProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const link = useMemo(() => labLink(run, location.href), [run]);
  const post = writeLabPost(rules, run, language);
  return (
    <>
      <div className="row">
        {link.ok && (
          <CopyButton size="small" icon={Link2} text={link.value}>
            {words.link}
          </CopyButton>
        )}
        <CopyButton size="small" text={post}>
          {words.text}
        </CopyButton>
      </div>
      {!link.ok && <Notice>{link.refusal.message[language]}</Notice>}
      <Fold title={words.preview}>
        <PostText>{post}</PostText>
      </Fold>
    </>
  );
}
