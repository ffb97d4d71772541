import { ArrowLeftRight } from "lucide-react";
import { ORGANISER } from "../../event/event.ts";
import { bilingual } from "../../text/language.ts";
import { Button } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import { takeRole } from "./memberships.ts";
import { useEventVisit } from "./visit.ts";

const WORDS = bilingual(
  { organiser: "主催者の画面へ", entrant: (name: string) => `${name}の画面へ` },
  { organiser: "Switch to the organiser", entrant: (name) => `Switch to ${name}` },
);

/** For a browser that holds several private links of one event, as an organiser who also fights does. */
export function RoleSwitch() {
  const words = useWords(WORDS);
  const { event, membership } = useEventVisit();
  const others = (membership?.others ?? []).filter(
    ({ player }, at, all) => player !== membership?.player && all.findIndex((role) => role.player === player) === at,
  );
  if (others.length === 0) return null;
  const labelOf = (player = ORGANISER) =>
    player === ORGANISER ? words.organiser : words.entrant(event.entrants[player - 1]?.fighter.name ?? "?");
  return (
    <div className="row">
      {others.map((role) => (
        <Button key={role.token} size="small" icon={ArrowLeftRight} onClick={() => takeRole(event.id, role)}>
          {labelOf(role.player)}
        </Button>
      ))}
    </div>
  );
}
