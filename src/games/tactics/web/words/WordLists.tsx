import type { ReactNode } from "react";
import { useLanguage, useWords } from "../../../../web/ui/language.ts";
import type { TacticsSettings } from "../../engine/model/settings.ts";
import type { Definition } from "../../engine/words/dictionary.ts";
import type { Term } from "../../engine/words/terms.ts";
import { meaningOf, termText } from "../../text/words/meanings.ts";
import { KIND_LABELS } from "./DefinitionDialog.tsx";
import styles from "./WordLists.module.css";

export const WordList = ({ children }: { readonly children: ReactNode }) => (
  <ul className={`plain-list ${styles.words}`}>{children}</ul>
);

/** `children` are its buttons. */
export function WordRow(props: { readonly word: string; readonly about: string; readonly children?: ReactNode }) {
  return (
    <li>
      <p>
        <b>{props.word}</b> <span>{props.about}</span>
      </p>
      {props.children}
    </li>
  );
}

/** Each with what the referee takes it to mean. */
export function TermList({ terms, settings }: { readonly terms: readonly Term[]; readonly settings: TacticsSettings }) {
  const language = useLanguage();
  return (
    <WordList>
      {terms.map((term, index) => (
        <WordRow
          key={index}
          word={termText(term, language)}
          about={meaningOf(term.clauses ?? [], language, settings.profile.overrides)}
        />
      ))}
    </WordList>
  );
}

interface DefinitionListProps {
  readonly definitions: readonly Definition[];
  buttons?(definition: Definition): ReactNode;
}

export function DefinitionList({ definitions, buttons }: DefinitionListProps) {
  const kinds = useWords(KIND_LABELS);
  return (
    <WordList>
      {definitions.map((each) => (
        <WordRow key={`${each.kind}/${each.name}`} word={each.name} about={`${kinds[each.kind]}: ${each.meaning}`}>
          {buttons?.(each)}
        </WordRow>
      ))}
    </WordList>
  );
}
