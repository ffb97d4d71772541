import { bilingual } from "../../../../text/language.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { Dialog } from "../../../../web/ui/Dialog.tsx";
import { Form } from "../../../../web/ui/Form.tsx";
import { OptionalNumberField } from "../../../../web/ui/fields.tsx";
import { useWords } from "../../../../web/ui/language.ts";
import { ATTACK_STATS, MAX_AMOUNT, type Modifiers, type Stat } from "../../engine/sheet/stats.ts";
import { NAMES } from "../names.ts";

const WORDS = bilingual(
  {
    about: "この攻撃だけに付く補正です。ログに残ります。",
    consent: "相手が同意すると攻撃が始まります。",
    done: "決定",
  },
  {
    about: "These hold for this attack only, and the log shows them. ",
    consent: "The attack starts once the other side agrees.",
    done: "Done",
  },
);

interface OneOffDialogProps {
  readonly title: string;
  readonly byAgreement: boolean;
  readonly modifiers: Modifiers;
  onChange(modifiers: Modifiers): void;
  onClose(): void;
}

export function OneOffDialog({ title, byAgreement, modifiers, onChange, onClose }: OneOffDialogProps) {
  const [words, names] = [useWords(WORDS), useWords(NAMES)];
  const set = (stat: Stat, amount: number | null) => {
    const { [stat]: _, ...others } = modifiers;
    onChange(amount ? { ...others, [stat]: amount } : others);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={onClose}>
        <p className="muted">
          {words.about}
          {byAgreement && words.consent}
        </p>
        <div className="columns">
          {ATTACK_STATS.map((stat) => (
            <OptionalNumberField
              key={stat}
              label={names.stat(stat)}
              min={-MAX_AMOUNT}
              max={MAX_AMOUNT}
              blank="±0"
              value={modifiers[stat] ?? null}
              onChange={(amount) => set(stat, amount)}
            />
          ))}
        </div>
        <Button type="submit" variant="primary">
          {words.done}
        </Button>
      </Form>
    </Dialog>
  );
}
