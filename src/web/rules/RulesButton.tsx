import { BookOpen } from "lucide-react";
import { type ComponentProps, lazy, Suspense, useState } from "react";
import type { Game, RuleSet } from "../../rules/rule-set.ts";
import { textOf } from "../../text/rule-text.ts";
import { Button, LinkButton } from "../ui/Button.tsx";

const RuleDialog = lazy(() => import("./RuleDialog.tsx"));

interface RulesButtonProps extends Pick<ComponentProps<typeof Button>, "size" | "variant" | "children"> {
  readonly rules: RuleSet;
  readonly settings: Game["settings"];
}

/** Where a rule is its settings, the general page describes another club's, so this opens the match's own. */
export function RulesButton({ rules, settings, ...look }: RulesButtonProps) {
  const [open, setOpen] = useState(false);
  if (!textOf(rules).rulebookFor) return <LinkButton icon={BookOpen} href={`/rules/${rules.id}`} {...look} />;
  return (
    <>
      <Button icon={BookOpen} onClick={() => setOpen(true)} {...look} />
      <Suspense>{open && <RuleDialog rules={rules} settings={settings} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
