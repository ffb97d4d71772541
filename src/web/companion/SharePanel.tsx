import { Clapperboard, Link2 } from "lucide-react";
import { useMemo } from "react";
import { bilingual } from "../../text/language.ts";
import { packLink } from "../../text/link.ts";
import { writeScript } from "../../text/script/write.ts";
import { Exports } from "../match/Exports.tsx";
import { LinkButton } from "../ui/Button.tsx";
import { CopyButton } from "../ui/copy.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import type { Session } from "./session.ts";

const WORDS = bilingual(
  {
    link: "対戦のリンクをコピー",
    about: (length: number) =>
      `ここまでの記録がまるごとリンクに入ります（${length}文字）。相手は判定を確かめることも、続きから進めることもできます。サーバーには何も保存されません。`,
    script: "棋譜をコピー",
    replay: "リプレイを見る",
    files: "ファイルに書き出す",
  },
  {
    link: "Copy a link to this match",
    about: (length) =>
      `The link holds the whole match so far (${length} characters). Your opponent can check it or carry on from it. Nothing is stored on a server.`,
    script: "Copy the script",
    replay: "Watch the replay",
    files: "Export a file",
  },
);

export function SharePanel({ session: { match, looks }, id }: { readonly session: Session; readonly id: string }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const packed = useMemo(() => packLink({ match, colours: looks.map(({ colour }) => colour) }), [match, looks]);
  const link = packed.ok && new URL(`#/link/${packed.value}`, location.href).href;
  return (
    <>
      {link && (
        <>
          <CopyButton text={link} icon={Link2} variant="primary">
            {words.link}
          </CopyButton>
          <p className="muted">{words.about(link.length)}</p>
        </>
      )}
      {!packed.ok && <Notice tone="warning">{packed.refusal.message[language]}</Notice>}
      <CopyButton text={writeScript(match, language)}>{words.script}</CopyButton>
      <LinkButton icon={Clapperboard} href={`/match/${id}/replay`}>
        {words.replay}
      </LinkButton>
      <h3>{words.files}</h3>
      <Exports match={match} />
    </>
  );
}
