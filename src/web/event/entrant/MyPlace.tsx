import { Swords } from "lucide-react";
import { deadlineOf, type Entrant, type EventMatch } from "../../../event/event.ts";
import type { Fixture } from "../../../event/schedule.ts";
import { personOf } from "../../../text/event/people.ts";
import { pairingName } from "../../../text/event/rounds.ts";
import { placesOf } from "../../../text/event/standings.ts";
import { EVENT_WORDS } from "../../../text/event/words.ts";
import { bilingual } from "../../../text/language.ts";
import { Spotlight } from "../../room/Spotlight.tsx";
import { LinkButton } from "../../ui/Button.tsx";
import { dateAndTime } from "../../ui/format.ts";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Avatar } from "../../ui/look.tsx";
import { ChangeCharacter } from "../EntrantDialog.tsx";
import styles from "../event.module.css";
import { useEventVisit } from "../visit.ts";
import { EventPushSwitch } from "./EventPushSwitch.tsx";
import { prospectsOf } from "./prospects.ts";

const WORDS = bilingual(
  {
    states: {
      matches: ["あなたの次の試合", ""],
      "opponent-unknown": ["次の対戦相手を待っています", "相手が決まると、ここに試合が出ます。"],
      pending: ["申し込みました", "主催者の承認を待っています。"],
      reserve: ["補欠として待機中です", "欠員が出たら、主催者が補欠から代理を選びます。"],
      entered: ["出場が決まりました", "大会が始まると、ここにあなたの試合が出ます。"],
      "league-unfinished": ["リーグの試合をすべて終えました", "ほかの試合が終わると、順位が決まります。"],
      out: ["あなたの試合はすべて終わりました", "おつかれさまでした。このまま観戦できます。"],
      finished: ["おつかれさまでした", ""],
      removed: ["主催者が申し込みを取り消しました", "このまま観戦できます。"],
      withdrawn: ["棄権しました", "このまま観戦できます。"],
      replaced: ["代理の人に交代しました", "このまま観戦できます。"],
    },
    several: "あなたの試合",
    place: (name: string, place: string) => `${name}の成績：${place}`,
    against: (name: string) => `vs ${name}`,
    enter: "対戦部屋へ",
    forum: "掲示板で対戦して、結果を主催者に伝えてください。",
    deleted: "対戦部屋が削除されました。どうするかは、主催者が決めます。",
    organiser: "相手は主催者で、この試合の裁定や訂正もできる立場です。",
  },
  {
    states: {
      matches: ["Your next match", ""],
      "opponent-unknown": ["Waiting for your next opponent", "Your match will appear here once they are known."],
      pending: ["You have signed up", "The organiser has yet to admit you."],
      reserve: ["You are a reserve", "If a place falls free, the organiser can give it to you."],
      entered: ["You are in", "Your match will appear here when the event starts."],
      "league-unfinished": ["You have played all your league matches", "The others' matches will settle your rank."],
      out: ["You have no more matches", "Thank you for playing. You can go on watching."],
      finished: ["Thank you for playing", ""],
      removed: ["The organiser took you off the list", "You can still watch."],
      withdrawn: ["You have withdrawn", "You can still watch."],
      replaced: ["A substitute has taken your place", "You can still watch."],
    },
    several: "Your matches",
    place: (name, place) => `${name}: ${place}`,
    against: (name) => `vs ${name}`,
    enter: "To the room",
    forum: "Play it in the forum, and tell the organiser the result.",
    deleted: "Its room was deleted. The organiser decides what follows.",
    organiser: "Your opponent is the organiser, who can also rule on this match or correct it.",
  },
);

function NextMatch({ me, fixture, match }: { me: Entrant; fixture: Fixture; match: EventMatch }) {
  const [words, eventWords, language] = [useWords(WORDS), useWords(EVENT_WORDS), useLanguage()];
  const { event } = useEventVisit();
  const opponent = personOf(event, match.entrants[match.entrants[0] === me.id ? 1 : 0]);
  const [deadline, rematches] = [deadlineOf(event, fixture), fixture.matches.length - 1];
  return (
    <li>
      <p className="muted">
        {pairingName(event, fixture.id, language)} {rematches > 0 && eventWords.rematch(rematches)}
      </p>
      <Avatar name={opponent.name} look={opponent.look} size={40} />
      <span className={styles.grow}>
        <b>{words.against(opponent.name)}</b>
        {deadline !== null && <span className="muted">{eventWords.deadline(dateAndTime(deadline, language))}</span>}
      </span>
      {match.room && (
        <LinkButton variant="primary" size="small" icon={Swords} href={`/room/${match.room}`}>
          {words.enter}
          <span className="visually-hidden"> {words.against(opponent.name)}</span>
        </LinkButton>
      )}
      {!match.room && <p className="muted">{match.roomDeleted ? words.deleted : words.forum}</p>}
      {opponent.organises && <p className="muted">{words.organiser}</p>}
    </li>
  );
}

/** Where an entrant stands, and their next match. */
export function MyPlace({ me }: { readonly me: Entrant }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { event } = useEventVisit();
  const prospects = prospectsOf(event, me);
  const { type } = prospects;
  const [title = "", about] = words.states[type];
  const place = placesOf(event, language).find(({ person }) => person.id === me.id);
  const isUnplayed = type === "pending" || type === "reserve" || type === "entered";
  const hasMore = isUnplayed || type === "matches" || type === "opponent-unknown" || type === "league-unfinished";
  return (
    <Spotlight
      title={type === "matches" && prospects.open.length > 1 ? words.several : title}
      idle={type !== "matches"}
    >
      {prospects.type === "opponent-unknown" && <b>{pairingName(event, prospects.fixture.id, language)}</b>}
      {place ? <p>{words.place(me.fighter.name, place.name)}</p> : about && <p>{about}</p>}
      {prospects.type === "matches" && (
        <ul className={`plain-list ${styles.rows}`}>
          {prospects.open.map((next) => (
            <NextMatch key={next.match.id} me={me} {...next} />
          ))}
        </ul>
      )}
      {isUnplayed && <ChangeCharacter entrant={me} />}
      {hasMore && <EventPushSwitch offerOnly />}
    </Spotlight>
  );
}
