import { Pencil, UserPlus } from "lucide-react";
import { useState } from "react";
import { bilingual } from "../../../text/language.ts";
import { MatchLength } from "../../house-rules/MatchLength.tsx";
import { useScreens } from "../../match/use-screens.ts";
import { RulesButton } from "../../rules/RulesButton.tsx";
import { Button } from "../../ui/Button.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Section } from "../../ui/Page.tsx";
import { KeepLinkNotice } from "../menu/PrivateLink.tsx";
import { seatLabel, seatLook } from "../names.ts";
import { OrganiserLog } from "../organiser/OrganiserLog.tsx";
import { Powers } from "../organiser/Powers.tsx";
import { CalledOff } from "../organiser/RoleStrip.tsx";
import { Thread } from "../threads/Thread.tsx";
import { useVisit } from "../visit.ts";
import { AskedSide } from "./AskedSide.tsx";
import styles from "./Lobby.module.css";
import { AcceptBar, NextStep, owesAcceptance } from "./NextStep.tsx";
import { SeatDialog } from "./SeatDialog.tsx";
import { SeatList } from "./SeatList.tsx";
import { withStandIn } from "./stand-ins.ts";
import { TermsDialog } from "./TermsDialog.tsx";
import { TermsSheet } from "./TermsSheet.tsx";

const WORDS = bilingual(
  {
    seats: "対戦者",
    edit: "変更",
    editOf: (name: string) => `${name}の席を変更`,
    add: "席を増やす",
    terms: "対戦条件",
    change: "条件を変える",
    rules: "ルールを読む",
    talk: "相談・観戦スレッド",
  },
  {
    seats: "Fighters",
    edit: "Change",
    editOf: (name) => `Change ${name}'s seat`,
    add: "Add a seat",
    terms: "Terms",
    change: "Edit the terms",
    rules: "Read the rules",
    talk: "Questions and spectators",
  },
);

export function Lobby() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room, mySeats, setsTerms, act, busy } = useVisit();
  const { roster, Advice } = useScreens(room.rules);
  const [editing, setEditing] = useState<number | "terms">();
  const close = () => setEditing(undefined);
  const { terms, seats, revision } = room;
  const mayEdit = (seat: number) =>
    !room.organiser?.event && (mySeats.includes(seat) || (setsTerms && seats[seat]?.player === null));
  const setSettings = (settings: typeof terms.settings) =>
    act({ type: "set-terms", revision, terms: { ...terms, settings } });
  const addSeat = () => {
    const lineup = { settings: terms.settings, looks: seats.map((_, seat) => seatLook(room, seat)) };
    const settings = roster && withStandIn(roster.add(lineup, language).settings, seats.length, language);
    if (settings) setSettings(settings);
  };
  const control = (seat: number) =>
    mayEdit(seat) && (
      <Button
        size="small"
        icon={Pencil}
        aria-label={words.editOf(seatLabel(room, seat, language))}
        onClick={() => setEditing(seat)}
      >
        {words.edit}
      </Button>
    );
  return (
    <>
      <div className={styles.lobby}>
        <div className="stack">
          {room.calledOff && !room.offer ? <CalledOff /> : <NextStep />}
          {seats.map((_, seat) => setsTerms && mayEdit(seat) && <AskedSide key={seat} seat={seat} />)}
          <KeepLinkNotice />
          <Section title={words.seats}>
            <SeatList control={control} />
            {setsTerms && roster && seats.length < roster.max && (
              <Button icon={UserPlus} busy={busy} onClick={addSeat}>
                {words.add}
              </Button>
            )}
          </Section>
          {setsTerms && Advice && <Advice settings={terms.settings} onChange={setSettings} />}
        </div>
        <div className="stack">
          <Section title={words.terms}>
            <MatchLength rules={room.rules} settings={room.terms.settings} />
            <TermsSheet />
            {!owesAcceptance(room, mySeats) && <Powers />}
            <div className="row">
              {setsTerms && (
                <Button size="small" icon={Pencil} onClick={() => setEditing("terms")}>
                  {words.change}
                </Button>
              )}
              <RulesButton size="small" rules={room.rules} settings={terms.settings}>
                {words.rules}
              </RulesButton>
            </div>
          </Section>
          <OrganiserLog />
          <Section title={words.talk}>
            <Thread thread="spectators" />
          </Section>
        </div>
      </div>
      <AcceptBar />
      {editing === "terms" && setsTerms && <TermsDialog onClose={close} />}
      {typeof editing === "number" && mayEdit(editing) && <SeatDialog seat={editing} onClose={close} />}
    </>
  );
}
