import { Flag, Handshake } from "lucide-react";
import type { Move } from "../../match/record.ts";
import { step } from "../../rules/step.ts";
import { bilingual } from "../../text/language.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useWords } from "../ui/language.ts";
import type { Table } from "./table.ts";

const WORDS = bilingual(
  {
    title: "降参・引き分け",
    concede: (name: string) => `${name}が降参する`,
    draw: "合意で引き分けにする",
    offer: "引き分けを提案する",
  },
  { title: "Concede or draw", concede: (name) => `${name} concedes`, draw: "Agree a draw", offer: "Offer a draw" },
);

interface EndDialogProps {
  readonly table: Table;
  /** Who may concede, if not those that the table controls just now. */
  readonly fighters?: readonly number[];
  onClose(): void;
}

export function EndDialog({ table, fighters, onClose }: EndDialogProps) {
  const words = useWords(WORDS);
  const { rules, state } = table.match;
  const mayConcede = (fighter: number) =>
    (fighters?.includes(fighter) ?? table.controls(fighter)) && step(rules, state, { type: "concede", fighter }).ok;
  const end = (move: Move) => {
    table.submit([move]);
    onClose();
  };
  return (
    <Dialog title={words.title} onClose={onClose}>
      {state.settings.fighters.map(
        ({ name }, fighter) =>
          mayConcede(fighter) && (
            <Button
              key={name}
              variant="danger"
              icon={Flag}
              busy={table.busy}
              onClick={() => end({ type: "concede", fighter })}
            >
              {words.concede(name)}
            </Button>
          ),
      )}
      <Button icon={Handshake} busy={table.busy} onClick={() => end({ type: "draw" })}>
        {table.byAgreement ? words.offer : words.draw}
      </Button>
    </Dialog>
  );
}
