import { Menu } from "lucide-react";
import { useState } from "react";
import { scheduleOf } from "../../event/schedule.ts";
import { formatName } from "../../text/event/terms.ts";
import { EVENT_WORDS } from "../../text/event/words.ts";
import { bilingual } from "../../text/language.ts";
import { Connection } from "../room/Connection.tsx";
import { Button } from "../ui/Button.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Badge, Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { Entrants } from "./Entrants.tsx";
import { EventMenu } from "./EventMenu.tsx";
import { EventTermsSheet } from "./EventTermsSheet.tsx";
import { MyPlace } from "./entrant/MyPlace.tsx";
import { canSignUp, SignUp } from "./entrant/SignUp.tsx";
import styles from "./event.module.css";
import type { EventSnapshot } from "./keeper/keeper.ts";
import { eventLink } from "./links.ts";
import { Attention } from "./organiser/Attention.tsx";
import { DeadlineButton } from "./organiser/DeadlineButton.tsx";
import { MatchButton, WithResultDialog } from "./organiser/MatchButton.tsx";
import { Preparation } from "./organiser/Preparation.tsx";
import { SignUpLink } from "./organiser/SignUpLink.tsx";
import { KeepLinkNotice } from "./PrivateLink.tsx";
import { RoleSwitch } from "./RoleSwitch.tsx";
import { EventView } from "./view/EventView.tsx";
import { Panel } from "./view/Panel.tsx";
import { useEventVisit } from "./visit.ts";

const WORDS = bilingual(
  {
    phases: { open: "受付中", preparing: "開始前", playing: "開催中", finished: "終了" },
    here: "この端末で管理",
    organiser: "主催",
    menu: "メニュー",
    terms: "大会のルール",
    description: "大会の説明",
  },
  {
    phases: { open: "Sign-up open", preparing: "Not started", playing: "Under way", finished: "Over" },
    here: "Kept on this device",
    organiser: "Organiser",
    menu: "Menu",
    terms: "The event's rules",
    description: "About this event",
  },
);

interface EventScreenProps extends Pick<EventSnapshot, "connection"> {
  /** What is wrong with this browser's link. */
  readonly notice: string | false | undefined;
}

/** An event's page: first what is asked of the reader, then what anyone can see. */
export function EventScreen({ connection, notice }: EventScreenProps) {
  const [words, eventWords, language] = [useWords(WORDS), useWords(EVENT_WORDS), useLanguage()];
  const visit = useEventVisit();
  const { event, entries, server, isOrganiser, me } = visit;
  const { terms, plan, seeds } = event;
  const [menuOpen, setMenuOpen] = useState(false);
  const isOpen = server && event.signUp !== null;
  const phase = scheduleOf(event).finished ? "finished" : plan ? "playing" : isOpen ? "open" : "preparing";
  const isSigningUp = canSignUp(visit);
  const description = terms.description && <p className={styles.description}>{terms.description}</p>;
  return (
    <Page title={terms.name} wide={plan !== null}>
      <div className={styles.bar}>
        <div className="row">
          <Badge tone={phase === "finished" ? undefined : "info"}>{words.phases[phase]}</Badge>
          {isOrganiser && <Badge>{words.organiser}</Badge>}
          <span className="muted">{eventWords.kind(formatName(terms.format, language), seeds.length)}</span>
          {HAS_ROOMS && server ? <Connection connection={connection} /> : <span className="muted">{words.here}</span>}
        </div>
        <Button size="small" icon={Menu} onClick={() => setMenuOpen(true)}>
          {words.menu}
        </Button>
      </div>
      <div role="status" className={styles.status}>
        {notice && <Notice tone="warning">{notice}</Notice>}
      </div>
      <RoleSwitch />
      {me && <MyPlace me={me} />}
      <KeepLinkNotice />
      {!plan && description}
      {isSigningUp && <SignUp />}
      <WithResultDialog>
        {isOrganiser && (plan ? <Attention /> : server && <SignUpLink asCard />)}
        {!plan && <Entrants />}
        {isOrganiser && !plan && <Preparation />}
        <EventView
          event={event}
          entries={entries}
          me={me?.id ?? null}
          link={server && eventLink(server, event.id)}
          matchActions={isOrganiser ? (match) => <MatchButton match={match} /> : undefined}
          roundActions={isOrganiser ? (round) => <DeadlineButton round={round} /> : undefined}
        />
        {plan && <Entrants />}
      </WithResultDialog>
      {plan && description && <Panel title={words.description}>{description}</Panel>}
      {(plan || !isSigningUp) && (
        <Panel title={words.terms}>
          <EventTermsSheet />
        </Panel>
      )}
      {menuOpen && <EventMenu onClose={() => setMenuOpen(false)} />}
    </Page>
  );
}
