import { Award, Image, MessageSquareText } from "lucide-react";
import { useState } from "react";
import type { EventEntry } from "../../../../event/entries.ts";
import type { ClubEvent } from "../../../../event/event.ts";
import { scheduleOf } from "../../../../event/schedule.ts";
import { bilingual } from "../../../../text/language.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useWords } from "../../../ui/language.ts";
import { EventKeepsake } from "./EventKeepsake.tsx";
import { EventPicture } from "./EventPicture.tsx";
import { ForumText } from "./ForumText.tsx";

const WORDS = bilingual(
  { text: "掲示板用の文面", picture: "画像にする", keepsake: "大会を記念に残す" },
  { text: "Text for the forum", picture: "Make a picture", keepsake: "Keep this event" },
);

interface EventExportsProps {
  readonly event: ClubEvent;
  readonly entries: readonly EventEntry[];
  readonly link?: string;
}

export function EventExports({ event, entries, link }: EventExportsProps) {
  const words = useWords(WORDS);
  const [shown, setShown] = useState<keyof typeof words>();
  return (
    <div className="row">
      {scheduleOf(event).finished && (
        <Button variant="primary" icon={Award} onClick={() => setShown("keepsake")}>
          {words.keepsake}
        </Button>
      )}
      <Button size="small" icon={MessageSquareText} onClick={() => setShown("text")}>
        {words.text}
      </Button>
      <Button size="small" icon={Image} onClick={() => setShown("picture")}>
        {words.picture}
      </Button>
      {shown && (
        <Dialog title={words[shown]} onClose={() => setShown(undefined)}>
          {shown === "text" && <ForumText event={event} link={link} />}
          {shown === "picture" && <EventPicture event={event} />}
          {shown === "keepsake" && <EventKeepsake event={event} entries={entries} />}
        </Dialog>
      )}
    </div>
  );
}
