import { useLocation } from "wouter";
import { unpackTemplate } from "../../../text/forum/template-link.ts";
import { bilingual } from "../../../text/language.ts";
import { useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Page } from "../../ui/Page.tsx";
import { toast } from "../../ui/toast.tsx";
import { SAMPLE_PARTS } from "./sample-parts.ts";
import { TemplateForm } from "./TemplateForm.tsx";

const WORDS = bilingual(
  {
    title: "共有された投稿の書式",
    damaged: "リンクが壊れています。途中で切れていないか確かめて、もう一度送ってもらってください。",
    kept: "書式を保存しました。次の投稿から使います。",
  },
  {
    title: "A shared template for posts",
    damaged: "The link is damaged. Check that it was not cut short, or ask for it again.",
    kept: "The template is kept, and your next post uses it.",
  },
);

export default function TemplatePage({ params }: { readonly params: { packed: string } }) {
  const [words, parts] = [useWords(WORDS), useWords(SAMPLE_PARTS)];
  const [, navigate] = useLocation();
  const template = unpackTemplate(params.packed);
  const kept = () => {
    toast(words.kept, "success");
    navigate("/", { replace: true });
  };
  return (
    <Page title={words.title}>
      {template ? (
        <div className="card">
          <TemplateForm key={params.packed} initial={template} parts={parts} onKept={kept} />
        </div>
      ) : (
        <Notice tone="error">{words.damaged}</Notice>
      )}
    </Page>
  );
}
