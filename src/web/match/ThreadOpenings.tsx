import type { Match } from "../../match/match.ts";
import { bilingual } from "../../text/language.ts";
import { writeHouseRules, writeThreads } from "../../text/post.ts";
import { CopyBlock } from "../ui/copy.tsx";
import { useLanguage, useWords } from "../ui/language.ts";

const WORDS = bilingual(
  {
    referee: "判定スレのタイトル",
    roleplay: "ＲＰスレのタイトル",
    post: "スレッド本文（共通）",
    houseRules: "取り決めのまとめ",
  },
  {
    referee: "Title of the rolls thread",
    roleplay: "Title of the RP thread",
    post: "Opening post of both",
    houseRules: "House rules",
  },
);

export function ThreadOpenings({ match }: { readonly match: Match }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { referee, roleplay } = writeThreads(match, language);
  return (
    <>
      <CopyBlock label={words.referee} text={referee.title} />
      <CopyBlock label={words.roleplay} text={roleplay.title} />
      <CopyBlock label={words.post} text={referee.post} />
      <CopyBlock label={words.houseRules} text={writeHouseRules(match, language)} />
    </>
  );
}
