import { bilingual } from "../../text/language.ts";
import { LinkButton } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";

const WORDS = bilingual(
  {
    title: "開けませんでした",
    why: "ページが見つかりません。リンクが途中で切れていないか確かめてください。",
    home: "トップへ戻る",
  },
  { title: "This cannot be opened", why: "There is no page at this address.", home: "Back to the front page" },
);

export function NotFound({ why }: { readonly why?: string }) {
  const words = useWords(WORDS);
  return (
    <Page title={words.title}>
      <Notice tone="error">{why ?? words.why}</Notice>
      <LinkButton href="/">{words.home}</LinkButton>
    </Page>
  );
}
