import { RefreshCw } from "lucide-react";
import { bilingual } from "../../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { inviteLink } from "../browser/links.ts";
import { playerName, seatLabel } from "../names.ts";
import { SharedLink } from "../SharedLink.tsx";
import { useVisit } from "../visit.ts";

const WORDS = bilingual(
  {
    link: (name: string, ally?: boolean) =>
      `${name}${ally === undefined ? "" : ally ? "（味方）" : "（相手）"}の招待リンク`,
    message: (host: string) => `${host}から、模擬戦の招待です。`,
    elsewhere: (name: string, issuer: string) => `${name}の招待リンクは、${issuer}が持っています。`,
    issue: (name: string) => `${name}の招待リンクを作る`,
  },
  {
    link: (name, ally) => `Invite for ${name}${ally === undefined ? "" : ally ? " (your ally)" : " (an opponent)"}`,
    message: (host) => `${host} invites you to a mock battle.`,
    elsewhere: (name, issuer) => `${issuer} has the invite for ${name}.`,
    issue: (name) => `Make an invite for ${name}`,
  },
);

/** A seat's invite if this player issued it, and otherwise who did. */
export function SeatInvite({ seat }: { readonly seat: number }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const visit = useVisit();
  const { room, invites, mySeats, player, act, busy } = visit;
  const name = seatLabel(room, seat, language);
  const issued = room.seats[seat]?.invite;
  if (!issued) {
    return (
      <Button icon={RefreshCw} busy={busy} onClick={() => act({ type: "invite", seat })}>
        {words.issue(name)}
      </Button>
    );
  }
  if (issued.by !== player)
    return <p className="muted">{words.elsewhere(name, playerName(room, issued.by, language))}</p>;
  const invite = invites.find((each) => each.seat === seat);
  const sides = room.rules.sides(room.terms.settings);
  const ally = sides.length > 2 && mySeats.length > 0 ? mySeats.some((mine) => sides[mine] === sides[seat]) : undefined;
  const message = words.message(playerName(room, player, language));
  return (
    invite && <SharedLink label={words.link(name, ally)} url={inviteLink(visit, invite.token)} message={message} />
  );
}
