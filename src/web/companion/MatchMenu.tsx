import { Flag, Gavel } from "lucide-react";
import { useState } from "react";
import { bilingual } from "../../text/language.ts";
import { AdjustDialog } from "../match/AdjustDialog.tsx";
import { BotSelect } from "../match/BotSelect.tsx";
import { EndDialog } from "../match/EndDialog.tsx";
import { lookOf } from "../match/table.ts";
import { useScreens } from "../match/use-screens.ts";
import { RulesButton } from "../rules/RulesButton.tsx";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { LookPicker } from "../ui/LookPicker.tsx";
import { useWords } from "../ui/language.ts";
import { Fold } from "../ui/Page.tsx";
import type { LocalTable } from "./local-table.ts";
import { OptionsForm } from "./OptionsForm.tsx";
import { looksOf } from "./session-tag.ts";

const WORDS = bilingual(
  {
    title: "裁定・設定",
    adjust: "裁定で値を直す",
    end: "降参・引き分け",
    rules: "ルールを読む",
    bots: "CPUに任せる",
    looks: "色とアイコン",
  },
  {
    title: "Adjust and set",
    adjust: "Adjust a value",
    end: "Concede or draw",
    rules: "Read the rules",
    bots: "Hand over to a bot",
    looks: "Colours and icons",
  },
);

export function MatchMenu({ table, onClose }: { readonly table: LocalTable; onClose(): void }) {
  const words = useWords(WORDS);
  const { match, session } = table;
  const { hasMootRolls = false, AdjustmentForm } = useScreens(match.rules);
  const [shown, setShown] = useState<"menu" | "adjust" | "end">("menu");
  const { fighters } = match.state.settings;
  const bots = fighters.map((_, fighter) => session.bots[fighter] ?? null);
  const looks = looksOf(match, session);
  if (shown === "adjust") return <AdjustDialog table={table} AdjustmentForm={AdjustmentForm} onClose={onClose} />;
  if (shown === "end") return <EndDialog table={table} onClose={onClose} />;
  return (
    <Dialog title={words.title} onClose={onClose}>
      {!match.state.outcome && (
        <div className="columns">
          <Button icon={Gavel} onClick={() => setShown("adjust")}>
            {words.adjust}
          </Button>
          <Button icon={Flag} onClick={() => setShown("end")}>
            {words.end}
          </Button>
        </div>
      )}
      <OptionsForm options={session} hasMootRolls={hasMootRolls} onChange={table.setOptions} />
      <Fold title={words.looks}>
        {fighters.map(({ name }, fighter) => (
          <div key={name} className="row">
            <LookPicker
              name={name}
              look={lookOf(session, fighter)}
              onChange={(look) => table.setOptions({ looks: looks.with(fighter, look) })}
            />
            {name}
          </div>
        ))}
      </Fold>
      <Fold title={words.bots}>
        {fighters.map(({ name }, fighter) => (
          <BotSelect
            key={name}
            rules={match.rules}
            name={name}
            value={bots[fighter] ?? null}
            onChange={(bot) => table.setOptions({ bots: bots.with(fighter, bot) })}
          />
        ))}
      </Fold>
      <RulesButton variant="quiet" rules={match.rules} settings={match.state.settings}>
        {words.rules}
      </RulesButton>
    </Dialog>
  );
}
