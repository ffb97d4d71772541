import { Archive, Eye, KeyRound, type LucideIcon, Pencil, Trash2, UserPlus } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { scheduleOf } from "../../event/schedule.ts";
import { bilingual } from "../../text/language.ts";
import { SharedLink } from "../room/SharedLink.tsx";
import { Button, LinkButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useWords } from "../ui/language.ts";
import { QrCode } from "../ui/QrCode.tsx";
import { ConfirmAction } from "./ConfirmAction.tsx";
import { Withdraw } from "./EntrantDialog.tsx";
import { EventPushSwitch } from "./entrant/EventPushSwitch.tsx";
import { eventLink } from "./links.ts";
import { forgetEvent } from "./memberships.ts";
import { EditForm } from "./organiser/EditForm.tsx";
import { SignUpLink } from "./organiser/SignUpLink.tsx";
import { PrivateLinkDialog } from "./PrivateLink.tsx";
import { useEventVisit } from "./visit.ts";

const WORDS = bilingual(
  {
    menu: "メニュー",
    watch: "観戦リンク",
    watchAbout: "このリンクでは、見ることだけができます。",
    private: "自分用リンク",
    signUp: "補欠の受付",
    edit: "大会名と説明を直す",
    backup: "バックアップを保存する",
    onlyHere: "この大会は、このブラウザにだけ保存されています。",
    delete: "大会を削除する",
    deleting: "大会の記録を消します。元には戻せません。",
    deletingRooms:
      "大会の記録を消します。参加者も読めなくなり、元には戻せません。各試合の対戦部屋は残り、決着後に2人が同意すれば削除できます。",
  },
  {
    menu: "Menu",
    watch: "Spectators' link",
    watchAbout: "This link only lets one watch.",
    private: "Private link",
    signUp: "Sign-up for reserves",
    edit: "Edit the name and description",
    backup: "Save a backup",
    onlyHere: "Only this browser has this event.",
    delete: "Delete the event",
    deleting: "The event's log is erased. This cannot be undone.",
    deletingRooms:
      "The event's log is erased for everyone, and this cannot be undone. Its matches' rooms stay, and their players can agree to delete finished ones.",
  },
);

type Sheet = "menu" | "watch" | "private" | "signUp" | "edit";

export function EventMenu({ onClose }: { onClose(): void }) {
  const words = useWords(WORDS);
  const { event, server, isOrganiser, me } = useEventVisit();
  const [, navigate] = useLocation();
  const [sheet, setSheet] = useState<Sheet>("menu");
  if (sheet === "private") return <PrivateLinkDialog onClose={onClose} />;
  const item = (opens: Sheet, icon: LucideIcon) => (
    <Button icon={icon} onClick={() => setSheet(opens)}>
      {words[opens]}
    </Button>
  );
  const leave = () => {
    forgetEvent(event.id);
    navigate("/events", { replace: true });
  };
  const link = server && eventLink(server, event.id);
  return (
    <Dialog key={sheet} title={words[sheet]} onClose={onClose}>
      {sheet === "menu" && (
        <>
          {server && item("watch", Eye)}
          {server && (isOrganiser || me) && item("private", KeyRound)}
          {me && <EventPushSwitch />}
          {me && <Withdraw entrant={me} onDone={onClose} />}
          {isOrganiser && server && event.plan && !scheduleOf(event).finished && item("signUp", UserPlus)}
          {isOrganiser && item("edit", Pencil)}
          {!server && (
            <>
              <LinkButton icon={Archive} href="/backup">
                {words.backup}
              </LinkButton>
              <p className="muted">{words.onlyHere}</p>
            </>
          )}
          {isOrganiser && (
            <ConfirmAction
              variant="danger"
              icon={Trash2}
              warning={event.terms.venue === "rooms" ? words.deletingRooms : words.deleting}
              action={{ type: "delete" }}
              onDone={leave}
            >
              {words.delete}
            </ConfirmAction>
          )}
        </>
      )}
      {sheet === "watch" && link && (
        <>
          <p>{words.watchAbout}</p>
          <SharedLink label={words.watch} url={link} message={event.terms.name} />
          <QrCode label={words.watch} url={link} />
        </>
      )}
      {sheet === "signUp" && <SignUpLink />}
      {sheet === "edit" && <EditForm onDone={onClose} />}
    </Dialog>
  );
}
