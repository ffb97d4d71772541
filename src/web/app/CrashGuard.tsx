import { Component, type ReactNode } from "react";
import { bilingual } from "../../text/language.ts";
import { Button } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";

const WORDS = bilingual(
  {
    title: "画面を表示できませんでした",
    advice: "通信が途切れたか、不具合が起きました。保存済みの記録は残っています。",
    reload: "読み込み直す",
  },
  {
    title: "This screen could not be shown",
    advice: "The connection dropped, or something went wrong. Your saved matches are still there.",
    reload: "Reload",
  },
);

function Crashed({ error }: { readonly error: unknown }) {
  const words = useWords(WORDS);
  return (
    <Page title={words.title}>
      <Notice tone="error">
        <p>{words.advice}</p>
        <code>{String(error)}</code>
      </Notice>
      <Button onClick={() => location.reload()}>{words.reload}</Button>
    </Page>
  );
}

export class CrashGuard extends Component<{ readonly children: ReactNode }, { readonly error?: unknown }> {
  override state: { readonly error?: unknown } = {};

  static getDerivedStateFromError = (error: unknown) => ({ error });

  override render() {
    return this.state.error ? <Crashed error={this.state.error} /> : this.props.children;
  }
}
