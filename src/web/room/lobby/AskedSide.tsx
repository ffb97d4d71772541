import { itemAt } from "../../../rules/result.ts";
import { bilingual } from "../../../text/language.ts";
import { useScreens } from "../../match/use-screens.ts";
import { Button } from "../../ui/Button.tsx";
import { useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { useStored } from "../../ui/stored.ts";
import { roomKey } from "../client/device.ts";
import { useVisit } from "../visit.ts";

const WORDS = bilingual(
  {
    asks: (name: string, side: string) => `${name}のシートには陣営「${side}」とあります。陣営は対戦条件の一部です。`,
    apply: "この陣営にする",
    dismiss: "今のままにする",
  },
  {
    asks: (name, side) => `${name}'s sheet gives the side ${side}. Sides are among the terms.`,
    apply: "Take that side",
    dismiss: "Leave it as it is",
  },
);

export const sideOf = (fighter: object): string | undefined =>
  "side" in fighter && typeof fighter.side === "string" ? fighter.side : undefined;

/** The side that a seat's pasted sheet named. It waits here, since bringing a character changes no term. */
export const useAskedSide = (seat: number) =>
  useStored<string | undefined>(roomKey(useVisit().room.id, `side.${seat}`), undefined);

export function AskedSide({ seat }: { readonly seat: number }) {
  const words = useWords(WORDS);
  const { room, act, busy } = useVisit();
  const { rules } = useScreens(room.rules);
  const [side, setSide] = useAskedSide(seat);
  const { terms, revision } = room;
  const fighter = itemAt(terms.settings.fighters, seat);
  if (side === undefined || side === sideOf(fighter)) return null;
  const sided = { ...fighter, side };
  const settings = { ...terms.settings, fighters: terms.settings.fighters.with(seat, sided) };
  const forget = () => setSide(undefined);
  return (
    <Notice>
      {words.asks(fighter.name, side)}
      <div className="row">
        {rules.settingsSchema.safeParse(settings).success && (
          <Button
            size="small"
            busy={busy}
            onClick={() => act({ type: "set-terms", revision, terms: { ...terms, settings } }, forget)}
          >
            {words.apply}
          </Button>
        )}
        <Button size="small" variant="quiet" onClick={forget}>
          {words.dismiss}
        </Button>
      </div>
    </Notice>
  );
}
