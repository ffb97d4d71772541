import { X } from "lucide-react";
import { useState } from "react";
import { bilingual } from "../../../text/language.ts";
import { MatchRow } from "../../home/MatchRow.tsx";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Badge } from "../../ui/Notice.tsx";
import { Fold, Section } from "../../ui/Page.tsx";
import { forget, useMemberships } from "../browser/memberships.ts";
import { PasteLink } from "../PasteLink.tsx";
import { listingOf, PAST } from "./listing.ts";
import { useSummaries } from "./summaries.ts";

const WORDS = bilingual(
  {
    title: "参加中の部屋",
    paste: "リンクを貼って部屋を開く",
    myMove: "あなたの番",
    invited: "招待",
    organises: "主催",
    seatLost: "席がなくなりました",
    past: (count: number) => `決着した部屋（${count}）`,
    remove: (title: string) => `${title}を一覧から外す`,
    warning:
      "このブラウザから、自分の席の情報と下書きを消します。部屋は残りますが、席に戻るには自分用リンクが必要です。",
    confirm: "一覧から外す",
  },
  {
    title: "My rooms",
    paste: "Paste a link to open a room",
    myMove: "Your move",
    invited: "Invited",
    organises: "Organiser",
    seatLost: "Seat no longer yours",
    past: (count) => `Finished (${count})`,
    remove: (title) => `Take ${title} off this list`,
    warning:
      "This removes your seat's key and your drafts from this browser. The room stays, but only your private link can bring you back.",
    confirm: "Take it off",
  },
);

function RoomList() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const memberships = useMemberships();
  const replies = useSummaries(Object.keys(memberships).join(" "));
  const [doomed, setDoomed] = useState<{ id: string; title: string }>();
  const listings = Object.entries(memberships)
    .map(([id, membership]) => listingOf(id, membership, replies[id], language))
    .sort((one, other) => one.rank - other.rank || other.updatedAt - one.updatedAt);
  const remove = (id: string) => {
    setDoomed(undefined);
    forget(id);
  };
  const list = (shown: typeof listings) => (
    <ul className="plain-list">
      {shown.map(({ id, title, status, myMove, invited, seatLost, organises, event }) => (
        <MatchRow
          key={id}
          href={`/room/${id}`}
          title={title}
          status={event ? `${event} · ${status}` : status}
          badges={
            <>
              {myMove && <Badge tone="warning">{words.myMove}</Badge>}
              {seatLost && <Badge tone="warning">{words.seatLost}</Badge>}
              {organises && <Badge tone="info">{words.organises}</Badge>}
              {invited && <Badge tone="info">{words.invited}</Badge>}
            </>
          }
        >
          <Button variant="quiet" icon={X} iconOnly onClick={() => setDoomed({ id, title })}>
            {words.remove(title)}
          </Button>
        </MatchRow>
      ))}
    </ul>
  );
  const past = listings.filter(({ rank }) => rank === PAST);
  return (
    <>
      {past.length < listings.length && list(listings.filter(({ rank }) => rank !== PAST))}
      {past.length > 0 && <Fold title={words.past(past.length)}>{list(past)}</Fold>}
      {doomed && (
        <Dialog title={words.remove(doomed.title)} onClose={() => setDoomed(undefined)}>
          <p>{words.warning}</p>
          <Button variant="danger" onClick={() => remove(doomed.id)}>
            {words.confirm}
          </Button>
        </Dialog>
      )}
    </>
  );
}

/** The front page's list of rooms, those that wait for this player first. It loads no rules. */
export function MyRooms() {
  const words = useWords(WORDS);
  const any = Object.keys(useMemberships()).length > 0;
  const installed = matchMedia("(display-mode: standalone)").matches;
  if (!any && !installed) return null;
  return (
    <Section title={words.title}>
      {any && <RoomList />}
      {installed && <PasteLink title={words.paste} />}
    </Section>
  );
}
