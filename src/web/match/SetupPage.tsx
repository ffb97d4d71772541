import { type LucideIcon, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import type { Game } from "../../rules/rule-set.ts";
import { bilingual } from "../../text/language.ts";
import { Button } from "../ui/Button.tsx";
import { Form } from "../ui/Form.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { BottomBar, Page, Section } from "../ui/Page.tsx";
import { SetupForm, type SetupFormProps, settingsProblem } from "./SetupForm.tsx";

const WORDS = bilingual(
  { options: "進め方", reset: "初期設定に戻す" },
  { options: "How to play it", reset: "Back to the defaults" },
);

interface SetupPageProps extends SetupFormProps<Game> {
  readonly title: string;
  readonly lead?: string;
  /** A choice that the rest of the form depends on. */
  readonly first?: ReactNode;
  /** Why the match cannot begin, besides its settings. */
  readonly problem?: string;
  readonly submit: { readonly label: string; readonly icon: LucideIcon; readonly busy?: boolean };
  /** Called only with valid settings. */
  onSubmit(): void;
  /** Left out while nothing has been changed. */
  onReset?(): void;
  /** How the match is to be played, which is all that differs between this device and a room. */
  readonly children: ReactNode;
}

/** The screen on which any match is set up. */
export function SetupPage({
  title,
  lead,
  first,
  problem,
  submit,
  onSubmit,
  onReset,
  children,
  ...form
}: SetupPageProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const obstacle = settingsProblem(form.screens, form.lineup.settings, language) ?? problem;
  return (
    <Page title={title}>
      {lead && <p className="muted">{lead}</p>}
      <Form buttonOnly onSubmit={() => !obstacle && onSubmit()}>
        {first}
        <SetupForm {...form} />
        <Section title={words.options}>{children}</Section>
        {onReset && (
          <Button variant="quiet" size="small" icon={RotateCcw} onClick={onReset}>
            {words.reset}
          </Button>
        )}
        <BottomBar>
          {obstacle ? (
            <Notice tone="error">{obstacle}</Notice>
          ) : (
            <Button type="submit" variant="primary" size="large" icon={submit.icon} busy={submit.busy}>
              {submit.label}
            </Button>
          )}
        </BottomBar>
      </Form>
    </Page>
  );
}
