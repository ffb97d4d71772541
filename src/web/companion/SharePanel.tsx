import { Clapperboard, Link2 } from "lucide-react";
import { useMemo } from "react";
import { withoutIcons } from "../../match/tag.ts";
import { bilingual } from "../../text/language.ts";
import { packLink } from "../../text/link.ts";
import { writeTag } from "../../text/script/tag.ts";
import { writeScript } from "../../text/script/write.ts";
import { Exports } from "../match/Exports.tsx";
import { LinkButton } from "../ui/Button.tsx";
import { CopyButton } from "../ui/copy.tsx";
import { Checkbox } from "../ui/fields.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { useStored } from "../ui/stored.ts";
import type { Session } from "./session.ts";
import { tagOf } from "./session-tag.ts";

const WORDS = bilingual(
  {
    link: "対戦のリンクをコピー",
    about: (length: number) =>
      `ここまでの記録がまるごとリンクに入ります（${length}文字）。相手が続きを進めてリンクを返してくれたら、開くとこの対戦を更新できます。サーバーには何も保存されません。`,
    icons: "アイコンもリンクに入れる（リンクが長くなります）",
    script: "テキストログをコピー",
    replay: "リプレイを見る",
    files: "ファイルに書き出す",
  },
  {
    link: "Copy a link to this match",
    about: (length) =>
      `The link holds the whole match so far (${length} characters). Your opponent can check it or carry on from it, and a link that they send back updates this match. Nothing is stored on a server.`,
    icons: "Put the icons in the link too, which makes it longer",
    script: "Copy the script",
    replay: "Watch the replay",
    files: "Export a file",
  },
);

export function SharePanel({ session, id }: { readonly session: Session; readonly id: string }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { match } = session;
  const tag = useMemo(() => tagOf(session), [session]);
  const [icons, setIcons] = useStored("link-icons", true);
  const packed = useMemo(() => packLink({ match, tag: icons ? tag : withoutIcons(tag) }), [match, tag, icons]);
  const link = packed.ok && `${location.origin}${location.pathname}#/link/${packed.value}`;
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
      {tag.looks.some((look) => look?.icon) && <Checkbox label={words.icons} value={icons} onChange={setIcons} />}
      <CopyButton text={writeScript(match, language) + writeTag(withoutIcons(tag))}>{words.script}</CopyButton>
      <LinkButton icon={Clapperboard} href={`/match/${id}/replay`}>
        {words.replay}
      </LinkButton>
      <h3>{words.files}</h3>
      <Exports match={match} tag={tag} />
    </>
  );
}
