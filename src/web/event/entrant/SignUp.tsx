import { scheduleOf } from "../../../event/schedule.ts";
import { bilingual } from "../../../text/language.ts";
import { askForLastingStorage } from "../../room/browser/memberships.ts";
import { Spotlight } from "../../room/Spotlight.tsx";
import { useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { CharacterForm } from "../CharacterForm.tsx";
import { EventTermsSheet } from "../EventTermsSheet.tsx";
import { Panel } from "../view/Panel.tsx";
import { type EventVisit, useEventVisit } from "../visit.ts";

const WORDS = bilingual(
  {
    title: "この大会に申し込む",
    again: "もう一度申し込む",
    asReserve: "補欠として申し込む",
    reserve: "大会が始まっているか、定員に達しています。欠員が出たら、主催者が補欠から代理を選びます。",
    terms: "申し込む前に、お読みください",
    submit: "ルールに同意して申し込む",
  },
  {
    title: "Sign up for this event",
    again: "Sign up again",
    asReserve: "Sign up as a reserve",
    reserve: "The event has started or is full. If a place falls free, the organiser can give it to a reserve.",
    terms: "Read this first",
    submit: "Accept the rules and sign up",
  },
);

/** A newcomer can, and so can someone who left without a place in the bracket. */
export const canSignUp = ({ event, signUp, isOrganiser, me }: EventVisit): boolean =>
  signUp !== undefined &&
  !isOrganiser &&
  !scheduleOf(event).finished &&
  (!me || (["withdrawn", "removed"].includes(me.status) && !event.seeds.includes(me.id)));

export function SignUp() {
  const words = useWords(WORDS);
  const { event, signUp, me } = useEventVisit();
  if (!signUp) return null;
  const isFull = event.plan !== null || event.seeds.length >= event.terms.capacity;
  const form = (
    <>
      {isFull && <Notice>{words.reserve}</Notice>}
      <CharacterForm
        label={words.submit}
        onSubmit={signUp}
        onDone={() => {
          askForLastingStorage();
          scrollTo(0, 0);
        }}
      >
        <h3>{words.terms}</h3>
        <EventTermsSheet />
      </CharacterForm>
    </>
  );
  // Whoever follows the link after the start has most likely come to watch.
  if (!me && !event.plan) return <Spotlight title={words.title}>{form}</Spotlight>;
  return <Panel title={me ? words.again : words.asReserve}>{form}</Panel>;
}
