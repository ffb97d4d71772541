import { Megaphone, Trophy } from "lucide-react";
import { bilingual } from "../../../text/language.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { useWords } from "../../ui/language.ts";
import { Spotlight } from "../Spotlight.tsx";
import { useVisit } from "../visit.ts";
import styles from "./organiser.module.css";

const WORDS = bilingual(
  {
    ofEvent: (name: string) => `大会「${name}」の試合です。`,
    toEvent: "大会へ",
    yours: "あなたはこの部屋の主催者です。",
    tools: "主催者の操作",
    calledOff: "この試合は打ち切られました",
    why: "大会の側で結果が決まったか、組み合わせが変わりました。この部屋の勝敗は大会に数えられず、続きは遊べません。書き込みはできます。",
    see: "大会のページで確かめる",
  },
  {
    ofEvent: (name) => `This is a match of ${name}.`,
    toEvent: "To the event",
    yours: "You organise this room.",
    tools: "Organiser's tools",
    calledOff: "This match was called off",
    why: "The event has settled it, or its pairings have changed. Nothing here counts there any more, and play has stopped. You can still post.",
    see: "See the event's page",
  },
);

/** Says whose room this is: an event's, or the viewer's to organise. */
export function RoleStrip({ onTools }: { onTools(): void }) {
  const words = useWords(WORDS);
  const { room, organises } = useVisit();
  const event = room.organiser?.event;
  if (!event && !organises) return null;
  // An event's match is in the event's hands until it starts.
  const hasTools = organises && !room.calledOff && (room.state ? !room.state.outcome : !event);
  return (
    <div className={`card ${styles.strip}`}>
      <p>{event ? words.ofEvent(event.name) : words.yours}</p>
      {event && (
        <LinkButton size="small" icon={Trophy} href={`/event/${event.id}`}>
          {words.toEvent}
        </LinkButton>
      )}
      {hasTools && (
        <Button size="small" icon={Megaphone} onClick={onTools}>
          {words.tools}
        </Button>
      )}
    </div>
  );
}

export function CalledOff() {
  const words = useWords(WORDS);
  const event = useVisit().room.organiser?.event;
  return (
    <Spotlight title={words.calledOff} idle>
      <p>{words.why}</p>
      {event && (
        <LinkButton variant="primary" icon={Trophy} href={`/event/${event.id}`}>
          {words.see}
        </LinkButton>
      )}
    </Spotlight>
  );
}
