import { ArrowLeft } from "lucide-react";
import { bilingual } from "../../text/language.ts";
import { Replay } from "../match/Replay.tsx";
import { LinkButton } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import { Page } from "../ui/Page.tsx";
import { WithSavedMatch } from "./WithSavedMatch.tsx";

const WORDS = bilingual({ title: "リプレイ", back: "対戦に戻る" }, { title: "Replay", back: "Back to the match" });

export default function ReplayPage({ params: { id } }: { readonly params: { id: string } }) {
  const words = useWords(WORDS);
  return (
    <WithSavedMatch id={id}>
      {(saved) => (
        <Page title={words.title} hideTitle wide>
          <div className="row">
            <LinkButton size="small" icon={ArrowLeft} href={`/match/${id}`}>
              {words.back}
            </LinkButton>
          </div>
          <Replay {...saved.snapshot().session} />
        </Page>
      )}
    </WithSavedMatch>
  );
}
