import type { Room } from "../../room/room.ts";
import type { PushMessage } from "../../room/wire.ts";
import { bilingual, type Language } from "../language.ts";
import { wordsOf } from "../rule-text.ts";

const BODIES = bilingual(
  {
    move: "あなたの番です",
    offer: "提案が届いています",
    terms: "対戦条件の確認をお願いします",
    paired: "大会の対戦相手が決まりました",
    result: "決着しました",
    rematch: "再戦の申し込みが届いています",
  },
  {
    move: "It is your move",
    offer: "An offer is waiting for your answer",
    terms: "The terms are waiting for you to accept them",
    paired: "Your next match in the event is ready",
    result: "The match is over",
    rematch: "You have been asked for a rematch",
  },
);

export type News = keyof typeof BODIES.ja;

const OF_EVENT = bilingual(
  (event: string, match: string) => `【${event}】${match}`,
  (event, match) => `${event}: ${match}`,
);

export function writePush(room: Room, news: News, language: Language): PushMessage {
  const match = wordsOf(room.rules, language).sideNames(room.terms.settings).join(" vs ");
  const event = room.organiser?.event;
  return { room: room.id, title: event ? OF_EVENT[language](event.name, match) : match, body: BODIES[language][news] };
}
