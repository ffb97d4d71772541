import { useState } from "react";
import type { Game, RuleSet } from "../../rules/rule-set.ts";
import { bilingual } from "../../text/language.ts";
import { textOf } from "../../text/rule-text.ts";
import { Button, LinkButton } from "../ui/Button.tsx";
import { CopyButton } from "../ui/copy.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { RuleBlocks } from "./RuleBlocks.tsx";

const WORDS = bilingual(
  { whole: "ルールの全文を読む", own: "この対戦のルール", copy: "説明文をコピー" },
  { whole: "Read all of the rules", own: "The rules of this match", copy: "Copy as a post" },
);

interface RuleDialogProps {
  readonly rules: RuleSet;
  readonly settings: Game["settings"];
  /** Where the rules are written from the match's settings, none or any other id opens all of them. */
  readonly section?: string;
  onClose(): void;
}

export default function RuleDialog({ rules, settings, section: id, onClose }: RuleDialogProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [whole, setWhole] = useState(false);
  const text = textOf(rules);
  const own = text.rulebookFor?.(settings, language);
  const section = (own ?? text.rulebook[language]).find((candidate) => candidate.id === id);
  if (own && (whole || !section)) {
    const post = text.rulePost?.(settings, language);
    return (
      <Dialog title={words.own} onClose={onClose}>
        {own.map((each) => (
          <section key={each.id}>
            <h3>{each.title}</h3>
            <RuleBlocks section={each} />
          </section>
        ))}
        {post && <CopyButton text={post}>{words.copy}</CopyButton>}
      </Dialog>
    );
  }
  return (
    <Dialog title={section?.title ?? words.whole} onClose={onClose}>
      {section && <RuleBlocks section={section} />}
      {own ? (
        <Button onClick={() => setWhole(true)}>{words.whole}</Button>
      ) : (
        <LinkButton href={`/rules/${rules.id}/${id}`}>{words.whole}</LinkButton>
      )}
    </Dialog>
  );
}
