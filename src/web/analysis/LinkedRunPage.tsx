import { FlaskConical } from "lucide-react";
import { useMemo } from "react";
import { useLocation } from "wouter";
import { RULE_SETS } from "../../games/index.ts";
import { unpackLabRun } from "../../text/analysis/lab-link.ts";
import { bilingual } from "../../text/language.ts";
import { NotFound } from "../app/NotFound.tsx";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { BottomBar, Page } from "../ui/Page.tsx";
import { writeStored } from "../ui/stored.ts";
import { draftKey, draftOf, keepRun } from "./kept.ts";
import { LabResults, LabVerdict } from "./LabResults.tsx";
import { ShareRun } from "./ShareRun.tsx";

const WORDS = bilingual(
  {
    title: "ルール研究室の結果",
    about: "数字はリンクに入っていたものです。研究室で開くと、同じ設定で確かめたり、設定を変えて比べたりできます。",
    open: "この設定を研究室で開く",
  },
  {
    title: "A result from the rules lab",
    about:
      "These figures came in the link. Open them in the lab to run them again, or to change a setting and compare.",
    open: "Open these settings in the lab",
  },
);

export default function LinkedRunPage({ params }: { readonly params: { packed: string } }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [, navigate] = useLocation();
  const linked = useMemo(() => unpackLabRun(RULE_SETS, params.packed), [params.packed]);
  if (!linked.ok) return <NotFound why={linked.refusal.message[language]} />;
  const { rules, run } = linked.value;
  const open = () => {
    writeStored(draftKey(rules), draftOf(run));
    keepRun(rules, run);
    navigate(`/lab/${rules.id}`);
  };
  return (
    <Page title={words.title}>
      <p className="muted">{words.about}</p>
      <LabVerdict rules={rules} run={run}>
        <ShareRun rules={rules} run={run} />
      </LabVerdict>
      <LabResults rules={rules} run={run} />
      <BottomBar>
        <Button variant="primary" size="large" icon={FlaskConical} onClick={open}>
          {words.open}
        </Button>
      </BottomBar>
    </Page>
  );
}
