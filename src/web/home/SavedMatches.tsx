import { Trash2 } from "lucide-react";
import { useEffect, useState } from "react";
import { bilingual } from "../../text/language.ts";
import { deleteSave, type Listing, listSaves, watchSaves } from "../companion/saves.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { dateAndTime } from "../ui/format.ts";
import { useLanguage, useWords } from "../ui/language.ts";
import { Badge, Notice } from "../ui/Notice.tsx";
import { Section } from "../ui/Page.tsx";
import { MatchRow } from "./MatchRow.tsx";

const WORDS = bilingual(
  {
    title: "この端末の対戦",
    finished: "決着",
    copy: "別の記録あり",
    remove: (title: string) => `${title}を削除`,
    warning: "この端末から記録を消します。元には戻せません。",
    confirm: "削除する",
    blocked: "このブラウザでは対戦を保存できません。対戦はできますが、残すにはファイルに書き出してください。",
  },
  {
    title: "Matches on this device",
    finished: "Finished",
    copy: "Has another copy",
    remove: (title) => `Delete ${title}`,
    warning: "This removes the match from this device, for good.",
    confirm: "Delete",
    blocked: "This browser cannot save matches. You can still play, and export a file to keep one.",
  },
);

export function SavedMatches() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [listings, setListings] = useState<readonly Listing[] | "blocked">([]);
  const [doomed, setDoomed] = useState<Listing>();
  useEffect(() => {
    const list = () => listSaves().then(setListings, () => setListings("blocked"));
    list();
    return watchSaves(list);
  }, []);
  if (listings === "blocked") return <Notice tone="warning">{words.blocked}</Notice>;
  if (listings.length === 0) return null;
  const identities = listings.map(({ id, identity = id }) => identity);
  const hasCopy = ({ id, identity = id }: Listing) => identities.indexOf(identity) !== identities.lastIndexOf(identity);
  return (
    <Section title={words.title}>
      <ul className="plain-list">
        {listings.map((listing) => (
          <MatchRow
            key={listing.id}
            href={`/match/${listing.id}`}
            title={listing.title}
            badges={
              <>
                <Badge>{listing.rules[language]}</Badge>
                {listing.finished && <Badge tone="success">{words.finished}</Badge>}
                {hasCopy(listing) && <Badge tone="warning">{words.copy}</Badge>}
              </>
            }
            status={[
              hasCopy(listing) && listing.latest?.[language],
              listing.status[language],
              dateAndTime(listing.savedAt, language),
            ]
              .filter(Boolean)
              .join(" · ")}
          >
            <Button variant="quiet" icon={Trash2} iconOnly onClick={() => setDoomed(listing)}>
              {words.remove(listing.title)}
            </Button>
          </MatchRow>
        ))}
      </ul>
      {doomed && (
        <Dialog title={words.remove(doomed.title)} onClose={() => setDoomed(undefined)}>
          <p>{words.warning}</p>
          <Button variant="danger" onClick={() => deleteSave(doomed.id).finally(() => setDoomed(undefined))}>
            {words.confirm}
          </Button>
        </Dialog>
      )}
    </Section>
  );
}
