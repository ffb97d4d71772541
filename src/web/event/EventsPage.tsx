import { Trophy } from "lucide-react";
import { bilingual } from "../../text/language.ts";
import { MyEvents } from "../home/MyEvents.tsx";
import { PasteLink } from "../room/PasteLink.tsx";
import { LinkButton } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import { Page } from "../ui/Page.tsx";
import { LocalEvents } from "./LocalEvents.tsx";

const WORDS = bilingual(
  {
    title: "大会",
    about: "トーナメントや総当たり戦を、64人まで開けます。",
    served: "参加リンクを1つ配れば、組み合わせも対戦部屋も自動でできます。掲示板で戦った結果も入れられます。",
    alone: "掲示板で戦った結果を入れると、次の組み合わせと順位が自動で決まります。",
    make: "大会を開く",
    paste: "リンクを貼って開く",
  },
  {
    title: "Events",
    about: "Hold a knockout or a league for up to 64. ",
    served: "Hand out one sign-up link, and the pairings and rooms make themselves. Forum results count too.",
    alone: "Enter the forum's results, and the next pairings and the standings follow.",
    make: "Hold an event",
    paste: "Open a pasted link",
  },
);

export default function EventsPage() {
  const words = useWords(WORDS);
  return (
    <Page title={words.title}>
      <p>{words.about + (HAS_ROOMS ? words.served : words.alone)}</p>
      <LinkButton variant="primary" size="large" icon={Trophy} href="/new-event">
        {words.make}
      </LinkButton>
      {HAS_ROOMS && <MyEvents />}
      <LocalEvents />
      {HAS_ROOMS && <PasteLink title={words.paste} />}
    </Page>
  );
}
