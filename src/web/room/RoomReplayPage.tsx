import { ArrowLeft } from "lucide-react";
import { Redirect } from "wouter";
import { bilingual } from "../../text/language.ts";
import { Replay } from "../match/Replay.tsx";
import { LinkButton } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import { Page } from "../ui/Page.tsx";
import { useVisit } from "./visit.ts";
import { WithRoom } from "./WithRoom.tsx";

const WORDS = bilingual({ title: "リプレイ", back: "部屋に戻る" }, { title: "Replay", back: "Back to the room" });

function RoomReplay() {
  const words = useWords(WORDS);
  const { id, match, seats } = useVisit().room;
  if (!match) return <Redirect to={`/room/${id}`} replace />;
  return (
    <Page title={words.title} hideTitle wide>
      <div className="row">
        <LinkButton size="small" icon={ArrowLeft} href={`/room/${id}`}>
          {words.back}
        </LinkButton>
      </div>
      <Replay match={match} looks={seats.map(({ look }) => look)} />
    </Page>
  );
}

export default function RoomReplayPage({ params }: { readonly params: { id: string } }) {
  return (
    <WithRoom id={params.id}>
      <RoomReplay />
    </WithRoom>
  );
}
