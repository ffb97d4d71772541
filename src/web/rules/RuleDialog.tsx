import { findRuleSet } from "../../games/index.ts";
import { bilingual } from "../../text/language.ts";
import { LinkButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { RuleBlocks } from "./RuleBlocks.tsx";

const WHOLE = bilingual("ルールの全文を読む", "Read all of the rules");

export default function RuleDialog({
  rules,
  section: id,
  onClose,
}: {
  rules: string;
  section: string;
  onClose(): void;
}) {
  const [whole, language] = [useWords(WHOLE), useLanguage()];
  const section = findRuleSet(rules)?.text.rulebook[language].find((candidate) => candidate.id === id);
  return (
    <Dialog title={section?.title ?? whole} onClose={onClose}>
      {section && <RuleBlocks section={section} />}
      <LinkButton href={`/rules/${rules}/${id}`}>{whole}</LinkButton>
    </Dialog>
  );
}
