import type { EventRefusal } from "../../event/refusals.ts";
import { bilingual } from "../language.ts";

/** An event's own words for whatever a room and an event can both say are among the room's. */
type Messages = {
  [Code in Exclude<EventRefusal["code"], "not-the-organiser">]:
    | string
    | ((refusal: EventRefusal & { code: Code }) => string);
};

export const EVENT_MESSAGES = bilingual<Messages>(
  {
    "not-in-event": "この操作ができるのは、この大会の主催者と参加者だけです。",
    "not-your-character": "参加者のキャラクターを変えられるのは、本人だけです。",
    "bad-sign-up": "この参加リンクは使えません。受付が終わったか、発行し直されています。",
    "already-signed-up": "この大会には、すでに申し込んでいます。",
    "two-stand-ins": "大会の試合は1対1です。ルールの対戦者は2人にしてください。",
    "bad-format": "この定員では、そのグループ分けにできません。勝ち抜ける人は合わせて2人以上必要です。",
    "name-taken": ({ name }) => `「${name}」という名前の参加者がすでにいます。`,
    "character-too-large": ({ limit }) => `シートが大きすぎます（上限${limit}文字）。効果の説明を短くしてください。`,
    "too-many-sign-ups": ({ limit }) => `申し込みが上限の${limit}件に達しました。`,
    "too-many-changes": ({ limit }) => `この変更ができるのは、1人につき${limit}回までです。`,
    "no-places-left": ({ limit }) => `定員の${limit}人に達しています。`,
    "no-such-entrant": "その参加者はいません。",
    "entrant-not-waiting": ({ name }) => `${name}は、承認待ちや補欠ではありません。`,
    "entrant-not-playing": ({ name }) => `${name}は、今この大会に出ていません。`,
    "bad-seeding": "シード順には、出場する全員を1回ずつ並べてください。その間に参加者が変わったのかもしれません。",
    "too-few-entrants": ({ needed }) => `この形式では、出場者が${needed}人以上必要です。`,
    "event-started": "大会が始まったので、出場者や組み合わせは変えられません。棄権と代理出場はできます。",
    "event-not-started": "大会はまだ始まっていません。",
    "event-over": "大会は終わっています。",
    "no-such-match": "その試合はありません。",
    "match-void": "その試合は無効になっています。",
    "match-changed":
      "入力している間に、この試合かその先の試合が進みました。今の状況を確かめて、必要なら入力し直してください。",
    "no-such-round": "その回戦はありません。",
    "deadline-not-passed": "不戦敗にできるのは、その回戦の期限を過ぎてからです。",
    "no-show-drawn": "不参加を引き分けにはできません。2人とも来なかったときは「両者不戦敗」です。",
    "event-full": "この大会の記録が上限に達しました。",
  },
  {
    "not-in-event": "Only this event's organiser and entrants can do that.",
    "not-your-character": "Only an entrant can change their own character.",
    "bad-sign-up": "This sign-up link does not work. Sign-up has closed, or there is a newer link.",
    "already-signed-up": "You have already signed up for this event.",
    "two-stand-ins": "An event's matches are one against one, so its rules need exactly two stand-in fighters.",
    "bad-format": "Those groups do not fit this capacity, or send fewer than two entrants on.",
    "name-taken": ({ name }) => `There is already an entrant called "${name}".`,
    "character-too-large": ({ limit }) => `The sheet is over ${limit} characters. Shorten its descriptions.`,
    "too-many-sign-ups": ({ limit }) => `This event has reached its limit of ${limit} sign-ups.`,
    "too-many-changes": ({ limit }) => `That can be changed only ${limit} times for each person.`,
    "no-places-left": ({ limit }) => `All ${limit} places are taken.`,
    "no-such-entrant": "There is no such entrant.",
    "entrant-not-waiting": ({ name }) => `${name} is not waiting to be admitted, and is no reserve.`,
    "entrant-not-playing": ({ name }) => `${name} is not playing in this event.`,
    "bad-seeding": "The order must name everyone admitted, once. The entrants may have changed meanwhile.",
    "too-few-entrants": ({ needed }) => `This format needs at least ${needed} entrants.`,
    "event-started":
      "The event has started, so its entrants and seeds are fixed. An entrant can still withdraw, or have a substitute.",
    "event-not-started": "The event has not started.",
    "event-over": "The event is over.",
    "no-such-match": "There is no such match.",
    "match-void": "That match is void.",
    "match-changed":
      "That match, or one that follows from it, has moved on meanwhile. Look again, and enter it anew if need be.",
    "no-such-round": "There is no such round.",
    "deadline-not-passed": "A no-show can be entered only after its round's deadline.",
    "no-show-drawn": 'A no-show cannot be a draw. If neither came, the score is "neither".',
    "event-full": "This event's log is full.",
  },
);
