import type { Entrant } from "../../../event/event.ts";
import { bilingual } from "../../../text/language.ts";
import { SharedLink } from "../../room/SharedLink.tsx";
import { Button } from "../../ui/Button.tsx";
import { useWords } from "../../ui/language.ts";
import { Fold } from "../../ui/Page.tsx";
import { randomHex } from "../../ui/random.ts";
import { useStored } from "../../ui/stored.ts";
import { privateEventLink } from "../links.ts";
import { eventKey } from "../memberships.ts";
import { useEventVisit } from "../visit.ts";

const WORDS = bilingual(
  {
    again: {
      title: "自分用リンクを再発行する",
      about: "本人がリンクをなくしたときに使います。今のリンクは使えなくなり、再発行したことは大会の記録に残ります。",
    },
    first: { title: "自分用リンクを渡す", about: "リンクを受け取った人は、この参加者として操作できるようになります。" },
    issue: "新しいリンクを作る",
    link: (name: string) => `${name}の自分用リンク`,
    hand: "本人にだけ送ってください。",
  },
  {
    again: {
      title: "Reissue their private link",
      about: "For an entrant who has lost their link. The present one stops working, and the event's log shows it.",
    },
    first: { title: "Give them a private link", about: "Whoever gets the link can act as this entrant." },
    issue: "Make a new link",
    link: (name) => `${name}'s private link`,
    hand: "Send it to them alone.",
  },
);

export function Reissue({ entrant: { id, linked, reissues, fighter } }: { readonly entrant: Entrant }) {
  const words = useWords(WORDS);
  const { event, server, act, busy } = useEventVisit();
  // It is stored before it is sent, and shown for as long as it is the entrant's latest.
  const [issued, setIssued] = useStored(eventKey(event.id, `issued.${id}`), { token: "", serial: -1 });
  if (!server) return null;
  const issue = () => {
    const token = randomHex(16);
    setIssued({ token, serial: reissues + 1 });
    act({ type: "reissue", entrant: id, token });
  };
  const { title, about } = linked ? words.again : words.first;
  return (
    <Fold title={title}>
      <p>{about}</p>
      {issued.serial === reissues && (
        <>
          <SharedLink label={words.link(fighter.name)} url={privateEventLink(server, event.id, issued.token)} />
          <p className="muted">{words.hand}</p>
        </>
      )}
      <Button busy={busy} onClick={issue}>
        {words.issue}
      </Button>
    </Fold>
  );
}
