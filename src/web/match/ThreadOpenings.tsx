import { useState } from "react";
import type { Match } from "../../match/match.ts";
import { bilingual } from "../../text/language.ts";
import { writeHouseRules, writeThreads } from "../../text/post.ts";
import { textOf } from "../../text/rule-text.ts";
import { CopyBlock } from "../ui/copy.tsx";
import { TextField } from "../ui/fields.tsx";
import { useLanguage, useWords } from "../ui/language.ts";

const WORDS = bilingual(
  {
    startsAt: "開始時刻（任意）",
    example: "例：12/26 21:00",
    referee: "判定スレのタイトル",
    roleplay: "ＲＰスレのタイトル",
    post: "スレッド本文（共通）",
    houseRules: "取り決めのまとめ",
    rulePost: "ルールの説明文",
  },
  {
    startsAt: "Start time, if agreed",
    example: "Such as 26 Dec, 21:00",
    referee: "Title of the rolls thread",
    roleplay: "Title of the RP thread",
    post: "Opening post of both",
    houseRules: "House rules",
    rulePost: "The rule, explained",
  },
);

export function ThreadOpenings({ match }: { readonly match: Match }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [startsAt, setStartsAt] = useState("");
  const { referee, roleplay } = writeThreads(match, language, { startsAt: startsAt.trim() });
  const rulePost = textOf(match.rules).rulePost?.(match.state.settings, language);
  return (
    <>
      <TextField
        label={words.startsAt}
        placeholder={words.example}
        maxLength={60}
        value={startsAt}
        onChange={setStartsAt}
      />
      <CopyBlock label={words.referee} text={referee.title} />
      <CopyBlock label={words.roleplay} text={roleplay.title} />
      <CopyBlock label={words.post} text={referee.post} />
      <CopyBlock label={words.houseRules} text={writeHouseRules(match, language)} />
      {rulePost && <CopyBlock label={words.rulePost} text={rulePost} />}
    </>
  );
}
