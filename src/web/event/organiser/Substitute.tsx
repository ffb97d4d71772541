import { useState } from "react";
import type { Entrant } from "../../../event/event.ts";
import { bilingual } from "../../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { useWords } from "../../ui/language.ts";
import { Fold } from "../../ui/Page.tsx";
import { useEventVisit } from "../visit.ts";

const WORDS = bilingual(
  {
    title: "代理を立てる",
    nobody: "補欠がいません。先に、出場者の一覧で補欠を名前で追加するか、参加リンクから申し込んでもらってください。",
    who: "代わりに出る人",
    about: (name: string) =>
      `${name}のこれまでの成績（不戦敗も）を引き継ぎます。対戦中の試合は無効になり、代理の人で始めからやり直します。`,
    submit: (name: string) => `${name}に交代する`,
  },
  {
    title: "Bring in a substitute",
    nobody: "There is no reserve. First add one by name in the list of entrants, or have one sign up.",
    who: "Who takes the place",
    about: (name) => `They take over ${name}'s results, walkovers included. A match under way is played afresh.`,
    submit: (name) => `Bring in ${name}`,
  },
);

export function Substitute({ entrant, onDone }: { readonly entrant: Entrant; onDone(): void }) {
  const words = useWords(WORDS);
  const { event, act, busy } = useEventVisit();
  const [chosen, setChosen] = useState<number>();
  const reserves = event.entrants.filter(({ status }) => status === "waiting");
  const by = reserves.find(({ id }) => id === chosen) ?? reserves[0];
  return (
    <Fold title={words.title}>
      {by ? (
        <>
          <Select
            label={words.who}
            hint={words.about(entrant.fighter.name)}
            options={reserves.map(({ id, fighter }) => ({ value: id, label: fighter.name }))}
            value={by.id}
            onChange={setChosen}
          />
          <Button
            variant="primary"
            busy={busy}
            onClick={() => act({ type: "substitute", entrant: entrant.id, by: by.id }, onDone)}
          >
            {words.submit(by.fighter.name)}
          </Button>
        </>
      ) : (
        <p className="muted">{words.nobody}</p>
      )}
    </Fold>
  );
}
