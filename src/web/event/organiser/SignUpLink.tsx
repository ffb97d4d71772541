import { Link2, Link2Off, Swords } from "lucide-react";
import { ORGANISER } from "../../../event/event.ts";
import { bilingual } from "../../../text/language.ts";
import { ServerReachWarning, SharedLink } from "../../room/SharedLink.tsx";
import { Button } from "../../ui/Button.tsx";
import { useWords } from "../../ui/language.ts";
import { Section } from "../../ui/Page.tsx";
import { QrButton } from "../../ui/QrCode.tsx";
import { ConfirmAction } from "../ConfirmAction.tsx";
import { signUpLink } from "../links.ts";
import { rememberEvent, takeRole } from "../memberships.ts";
import { useEventVisit } from "../visit.ts";

const WORDS = bilingual(
  {
    title: "参加者を募る",
    link: "参加リンク",
    about: "この1つのリンクを、掲示板やチャットに貼ってください。",
    message: (event: string) => `「${event}」の参加者を募集しています。`,
    close: "受付を締め切る",
    closing: "今の参加リンクは使えなくなります。受付を再開すると、新しいリンクができます。",
    closed: "受付は締め切っています。",
    open: "新しいリンクで受付を再開する",
    join: "自分も出場する",
  },
  {
    title: "Gather entrants",
    link: "Sign-up link",
    about: "Post this one link in your forum or chat.",
    message: (event) => `Sign up for "${event}".`,
    close: "Close sign-up",
    closing: "The present link stops working. Opening sign-up again gives a new one.",
    closed: "Sign-up is closed.",
    open: "Reopen it with a new link",
    join: "Enter it myself",
  },
);

export function SignUpLink({ asCard }: { readonly asCard?: boolean }) {
  const words = useWords(WORDS);
  const { event, server, invite, membership, act, busy } = useEventVisit();
  if (!server) return null;
  const url = invite && signUpLink(server, event.id, invite);
  const hasEntrant = membership?.others?.some(({ player }) => player !== ORGANISER);
  const join = () => {
    takeRole(event.id);
    rememberEvent(event.id, { invite });
  };
  const contents =
    event.signUp === null ? (
      <>
        <p>{words.closed}</p>
        <Button icon={Link2} busy={busy} onClick={() => act({ type: "set-sign-up", open: true })}>
          {words.open}
        </Button>
      </>
    ) : (
      <>
        <p>{words.about}</p>
        {url && <SharedLink label={words.link} url={url} message={words.message(event.terms.name)} />}
        <ServerReachWarning server={server} />
        <div className="row">
          {url && <QrButton size="small" label={words.link} url={url} />}
          <ConfirmAction
            size="small"
            icon={Link2Off}
            warning={words.closing}
            action={{ type: "set-sign-up", open: false }}
          >
            {words.close}
          </ConfirmAction>
          {asCard && url && !hasEntrant && (
            <Button size="small" icon={Swords} onClick={join}>
              {words.join}
            </Button>
          )}
        </div>
      </>
    );
  return asCard ? <Section title={words.title}>{contents}</Section> : contents;
}
