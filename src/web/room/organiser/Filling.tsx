import { Link2, Play } from "lucide-react";
import { bilingual, plural } from "../../../text/language.ts";
import { wordsOf } from "../../../text/rule-text.ts";
import { Button } from "../../ui/Button.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { QrButton } from "../../ui/QrCode.tsx";
import { inviteLink } from "../browser/links.ts";
import { Confirm } from "../Confirm.tsx";
import { SeatInvite } from "../lobby/SeatInvite.tsx";
import { PushSwitch } from "../menu/PushSwitch.tsx";
import { seatNames, vacantSeats } from "../names.ts";
import { ReachWarning, SharedLink } from "../SharedLink.tsx";
import { Spotlight } from "../Spotlight.tsx";
import { useVisit } from "../visit.ts";

const FEWEST_FIGHTERS = 2;

const WORDS = bilingual(
  {
    recruiting: (seated: number, all: number) => `参加者を募集中（${seated}／${all}人）`,
    waiting: (seated: number, all: number) => `参加を待っています（${seated}／${all}人）`,
    link: "募集リンク",
    message: (rules: string) => `模擬戦（${rules}）の参加者を募集しています。`,
    hint: "このリンクひとつで、満席になるまで誰でも参加できます。このページは閉じてもかまいません。",
    open: "ひとつのリンクで募集する",
    begins: (organised: boolean) =>
      `満席になって全員が同意する${organised ? "か、主催者が開始する" : ""}と、対戦が始まります。`,
    start: (count: number) => `この${count}人で始める`,
    startWarning: "空席をなくして、開始日時の指定があっても、すぐに始めます。あとから参加することはできません。",
    tooFew: "2人以上が席に着くと、満席を待たずに始められます。",
    undecided: (names: string) => `${names}が同意すると、満席を待たずに始められます。`,
  },
  {
    recruiting: (seated, all) => `Recruiting (${seated} of ${all})`,
    waiting: (seated, all) => `Waiting for players (${seated} of ${all})`,
    link: "Recruiting link",
    message: (rules) => `Fighters wanted for a mock battle (${rules}).`,
    hint: "Anyone with this one link can join, until the room is full. You can close this page meanwhile.",
    open: "Recruit by one link",
    begins: (organised) =>
      `The match begins once the room is full and everyone has accepted${organised ? ", or when the organiser starts it" : ""}.`,
    start: (count) => `Start with these ${plural(count, "fighter")}`,
    startWarning: "The vacant seats go, and the match starts now, whatever its start time. Nobody can join later.",
    tooFew: "Once two have come, you can start without waiting for the rest.",
    undecided: (names) => `To start without the rest, wait for ${names} to accept.`,
  },
);

export function StartEarly() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room } = useVisit();
  const seated = room.seats.length - vacantSeats(room).length;
  const undecided = room.seats.flatMap(({ player, accepted }, seat) => (player !== null && !accepted ? [seat] : []));
  if (seated < FEWEST_FIGHTERS) return room.seats.length > FEWEST_FIGHTERS && <p className="muted">{words.tooFew}</p>;
  if (undecided.length > 0) return <p className="muted">{words.undecided(seatNames(room, undecided, language))}</p>;
  return (
    <Confirm variant="primary" icon={Play} harmless warning={words.startWarning} action={{ type: "start" }}>
      {words.start(seated)}
    </Confirm>
  );
}

/** The next step of a room that has vacant seats, and an organiser or a link that recruits. */
export function Filling() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const visit = useVisit();
  const { room, recruit, organises, setsTerms, act, busy } = visit;
  const vacant = vacantSeats(room);
  const url = room.recruiting && recruit && inviteLink(visit, recruit);
  const invites = !room.recruiting && (organises || setsTerms);
  const title = words[room.recruiting ? "recruiting" : "waiting"](room.seats.length - vacant.length, room.seats.length);
  return (
    <Spotlight title={title} idle={!url && !invites}>
      {url && (
        <>
          <SharedLink label={words.link} url={url} message={words.message(wordsOf(room.rules, language).title)} />
          <QrButton url={url} label={words.link} />
          <p className="muted">{words.hint}</p>
        </>
      )}
      {invites && vacant.map((seat) => <SeatInvite key={seat} seat={seat} />)}
      {invites && organises && setsTerms && (
        <Button icon={Link2} busy={busy} onClick={() => act({ type: "recruit", open: true })}>
          {words.open}
        </Button>
      )}
      {(url || invites) && <ReachWarning />}
      {organises && setsTerms ? <StartEarly /> : <p className="muted">{words.begins(room.organiser !== null)}</p>}
      <PushSwitch offerOnly />
    </Spotlight>
  );
}
