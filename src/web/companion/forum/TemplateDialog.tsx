import { Trash2 } from "lucide-react";
import { postParts } from "../../../text/forum/compose.ts";
import { bilingual } from "../../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useWords } from "../../ui/language.ts";
import { SAMPLE_PARTS } from "./sample-parts.ts";
import { TemplateForm } from "./TemplateForm.tsx";
import { useTemplates } from "./templates.ts";
import type { NextPost } from "./use-post.ts";

const WORDS = bilingual(
  { title: "投稿の書式", own: (number: number) => `自分の書式${number}`, remove: "この書式を削除" },
  { title: "The post's template", own: (number) => `My template ${number}`, remove: "Delete this template" },
);

/** Edits the chosen template, or a copy of a stock one, and previews the post being written. */
export function TemplateDialog({ post, onClose }: { readonly post: NextPost; onClose(): void }) {
  const [words, sample] = [useWords(WORDS), useWords(SAMPLE_PARTS)];
  const { all, chosen, remove } = useTemplates();
  const parts = postParts(post.match, post.composition);
  const kept = all.filter(({ own }) => own).length;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <TemplateForm
        initial={chosen.own ? chosen : { name: words.own(kept + 1), text: chosen.text }}
        over={chosen.own ? chosen.id : undefined}
        parts={{ ...parts, results: parts.results || sample.results, roleplay: parts.roleplay || sample.roleplay }}
        onKept={onClose}
      >
        {chosen.own && (
          <Button
            variant="quiet"
            size="small"
            icon={Trash2}
            onClick={() => {
              remove(chosen.id);
              onClose();
            }}
          >
            {words.remove}
          </Button>
        )}
      </TemplateForm>
    </Dialog>
  );
}
