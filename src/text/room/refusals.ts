import type * as z from "zod";
import type { Match, SettingsRefusal } from "../../match/match.ts";
import type { ActionRefusal, RoomRefusal, ServerRefusal } from "../../room/refusals.ts";
import { EVENT_MESSAGES } from "../event/refusals.ts";
import { bilingual, type Language, plural } from "../language.ts";
import { excerpt } from "../problem.ts";
import { describeRefusal } from "../refusals.ts";
import { describeIssues } from "./issues.ts";

type Messages = {
  [Why in RoomRefusal | ServerRefusal | SettingsRefusal as Why["code"]]: string | ((refusal: Why) => string);
};

const faults = (issues: readonly z.core.$ZodIssue[], language: Language): string =>
  describeIssues(issues, language)
    .map(({ path, message }) => (path ? `${path}: ${message}` : message))
    .join(language === "ja" ? "／" : "; ");

const minutes = (seconds: number): number => Math.ceil(seconds / 60);

const MESSAGES = bilingual<Messages>(
  {
    "bad-request": ({ issues }) => `送信内容に誤りがあります（${faults(issues, "ja")}）。`,
    "bad-settings": ({ issues }) => `この設定は使えません（${faults(issues, "ja")}）。`,
    "unknown-rules": ({ rules }) => `「${excerpt(rules)}」というルールはありません。`,
    "unknown-bot": ({ bot }) => `このルールに「${bot}」というCPUはいません。`,
    "not-a-player": "この操作ができるのは、この部屋の対戦者だけです。",
    "no-such-seat": "その席はありません。",
    "not-your-seat": "それはほかの人の席です。",
    "seat-taken": "その席はすでに埋まっています。",
    "seat-retired": "その席はすでに退場しています。",
    "not-absent": "対戦条件で決めた「返事を待つ期間」が、まだ過ぎていません。",
    "player-retired": "退場した対戦者は、提案や、ほかの席の操作はできません。",
    "player-replaced":
      "途中で席を引き継がれた人の同意を得られないため、決着後の巻き戻しと部屋の削除はできません。削除が必要なときは、サーバーの管理者に頼んでください。",
    "delete-after-result": "退場した対戦者の同意も必要なため、部屋の削除は決着してから提案してください。",
    "seats-final": "決着後は、ほかの人の席を招待し直したり、退場させたりはできません。",
    "sheet-too-large": ({ name, limit }) =>
      `${name}のシートが大きすぎます（上限${limit}バイト）。効果の説明を短くしてください。`,
    "player-needed": "部屋には対戦者が少なくとも1人必要です。",
    "bad-seats": "席の並びが対戦者の一覧と合っていません。",
    "bad-invite": "この招待リンクは使えません。使用済みか、発行し直されています。",
    "stale-terms": "その間に対戦条件が変わりました。新しい内容を確かめてください。",
    "already-accepted": "この対戦条件にはすでに同意しています。",
    "terms-frozen": "模擬戦が始まったので、対戦条件とキャラクターは変えられません。",
    "not-started": "模擬戦はまだ始まっていません。",
    "not-finished": "模擬戦はまだ決着していません。",
    "stale-request": "その間に模擬戦が進んだため、この操作は行いませんでした。",
    "server-dice": "この部屋のダイスはサーバーが振ります。",
    "offer-pending": "提案への返事を待っています。返事か取り下げがあるまで進められません。",
    "stale-offer": "その提案はすでに終わっています。",
    "not-your-offer": "提案を取り下げられるのは、提案した人だけです。",
    "not-asked": "この提案は、あなたの返事を待っていません。",
    "thread-not-open": "判定スレッドとRPスレッドは、模擬戦が始まると開きます。",
    "spectators-closed": "観戦スレッドは対戦者が閉じています。",
    "spectator-post-too-long": ({ limit }) => `観戦者の書き込みは${limit}文字までです。`,
    "spectators-full": ({ limit }) => `観戦者の書き込みが上限の${limit}件に達しました。`,
    "not-your-post": "訂正できるのは自分の書き込みだけです。",
    "rematch-exists": "再戦の部屋はすでにあります。",
    "room-full": "この部屋の記録が上限に達しました。降参、引き分け、削除と書き出しはできます。",
    "not-the-organiser": "この操作ができるのは主催者だけです。",
    "seat-needed": "この操作ができるのは、席に着いている対戦者だけです。",
    "terms-locked": "対戦条件は主催者が固定しています。変えられるのは自分のキャラクターだけです。",
    "terms-of-event": "大会の試合では、対戦条件と席は変えられません。",
    "not-accepted": ({ seats }) => `まだ同意していない人が${seats.length}人います。同意を待つか、席を空けてください。`,
    "too-few-seated": "始めるには、2人以上が席に着いている必要があります。",
    "start-needs-everyone": "途中から始める設定があるため、全員がそろうまで始められません。",
    "winner-is-out": "すでに倒れている陣営を、勝者にはできません。",
    "called-off": "この試合は、大会の側で打ち切られました。書き込みはできます。",
    "no-such-event": "大会が見つかりません。リンクが途中で切れていないか確かめてください。",
    "event-deleted": "この大会は削除されました。",
    "event-damaged": "この大会の記録が壊れていて開けません。サーバーの管理者に連絡してください。",
    "too-many-events": ({ seconds }) =>
      `大会を作りすぎています。${minutes(seconds)}分ほど待ってからやり直してください。`,
    "not-found": "そのアドレスには何もありません。",
    "bad-body": "送信内容を読めません。JSON（Content-Type: application/json）で送ってください。",
    "body-too-large": ({ limit }) => `送信内容が大きすぎます（上限${limit}バイト）。`,
    "token-needed": "Authorizationヘッダーに、英数字22〜128文字のトークンが必要です。",
    "id-reused": "同じidが別の操作にすでに使われています。",
    "no-such-room": "部屋が見つかりません。リンクが途中で切れていないか確かめてください。",
    "room-deleted": "この部屋は削除されました。",
    "room-damaged": "この部屋の記録が壊れていて開けません。サーバーの管理者に連絡してください。",
    "unknown-push-service": "このブラウザの通知サービスには対応していません。",
    "too-many-requests": ({ seconds }) => `操作が多すぎます。${seconds}秒ほど待ってからやり直してください。`,
    "too-many-rooms": ({ seconds }) =>
      `部屋を作りすぎています。${minutes(seconds)}分ほど待ってからやり直してください。`,
    "too-many-streams": ({ limit }) => `同時に開ける画面は${limit}個までです。ほかのタブを閉じてください。`,
    "storage-full": "サーバーの空きがなく、記録できませんでした。しばらくしてからやり直してください。",
    "storage-unavailable": "サーバーに今は保存できません。しばらくしてから同じ操作をやり直してください。",
    "internal-error": "サーバーで問題が起きました。",
  },
  {
    "bad-request": ({ issues }) => `The request is not valid (${faults(issues, "en")}).`,
    "bad-settings": ({ issues }) => `These settings cannot be used (${faults(issues, "en")}).`,
    "unknown-rules": ({ rules }) => `There is no rule set "${excerpt(rules)}".`,
    "unknown-bot": ({ bot }) => `This rule set has no bot "${bot}".`,
    "not-a-player": "Only this room's players can do that.",
    "no-such-seat": "There is no such seat.",
    "not-your-seat": "That seat is someone else's.",
    "seat-taken": "That seat is already taken.",
    "seat-retired": "That seat has been retired.",
    "not-absent": "That seat's player has not been away for as long as the terms allow.",
    "player-retired": "A retired player can make no offers, and cannot reissue or retire a seat.",
    "player-replaced":
      "Someone who played here has been replaced and cannot agree, so the result cannot be rewound, nor the room deleted. Whoever runs the server can delete it.",
    "delete-after-result": "A retired player must agree too, so offer to delete the room once the match is over.",
    "seats-final": "After the result, nobody else's seat can be reissued or retired.",
    "sheet-too-large": ({ name, limit }) => `${name}'s sheet is over ${limit} bytes. Shorten its written effects.`,
    "player-needed": "A room needs at least one player.",
    "bad-seats": "The seats do not match the list of fighters.",
    "bad-invite": "This invite no longer works. It has been used or reissued.",
    "stale-terms": "The terms have changed in the meantime. Look them over again.",
    "already-accepted": "You have already accepted these terms.",
    "terms-frozen": "The match has started, so its terms and characters are frozen.",
    "not-started": "The match has not started.",
    "not-finished": "The match is not over.",
    "stale-request": "The match has moved on in the meantime, so this was not played.",
    "server-dice": "The server rolls the dice in this room.",
    "offer-pending": "Play waits until the open offer is answered or withdrawn.",
    "stale-offer": "That offer is no longer open.",
    "not-your-offer": "Only the player who made an offer can withdraw it.",
    "not-asked": "This offer is not waiting for your answer.",
    "thread-not-open": "The referee and role-play threads open when the match starts.",
    "spectators-closed": "The players have closed the spectators' thread.",
    "spectator-post-too-long": ({ limit }) => `A spectator's post can have at most ${limit} characters.`,
    "spectators-full": ({ limit }) => `Spectators have reached their limit of ${limit} posts in this room.`,
    "not-your-post": "You can correct only your own posts.",
    "rematch-exists": "This room already has a rematch.",
    "room-full": "This room's log is full. You can still concede, agree a draw, export it or delete it.",
    "not-the-organiser": "Only the organiser can do that.",
    "seat-needed": "Only a player with a seat can do that.",
    "terms-locked": "The organiser has locked the terms. You can change only your own character.",
    "terms-of-event": "In an event's match, the terms and the seats cannot be changed.",
    "not-accepted": ({ seats }) =>
      `${plural(seats.length, "player")} yet to accept. Wait for them, or free their seats.`,
    "too-few-seated": "At least two seats must be taken.",
    "start-needs-everyone": "The match starts from a position, so every seat must be taken.",
    "winner-is-out": "A side that is already out cannot be the winner.",
    "called-off": "The event has called this match off. You can still post.",
    "no-such-event": "There is no such event. Check that the link is whole.",
    "event-deleted": "This event has been deleted.",
    "event-damaged": "This event's record is damaged. Tell whoever runs the server.",
    "too-many-events": ({ seconds }) => `Too many new events. Try again in ${plural(minutes(seconds), "minute")}.`,
    "not-found": "There is nothing at this address.",
    "bad-body": "The body cannot be read. Send JSON, with Content-Type: application/json.",
    "body-too-large": ({ limit }) => `The body is over ${limit} bytes.`,
    "token-needed": "Send a token of 22 to 128 letters and digits in the Authorization header, after Bearer.",
    "id-reused": "That id has already been used for a different request.",
    "no-such-room": "There is no such room. Check that the link is whole.",
    "room-deleted": "This room has been deleted.",
    "room-damaged": "This room's record is damaged. Tell whoever runs the server.",
    "unknown-push-service": "This browser's push service is not one that the server sends to.",
    "too-many-requests": ({ seconds }) => `Too many requests. Try again in ${plural(seconds, "second")}.`,
    "too-many-rooms": ({ seconds }) => `Too many new rooms. Try again in ${plural(minutes(seconds), "minute")}.`,
    "too-many-streams": ({ limit }) => `At most ${limit} connections can be open at once. Close some tabs.`,
    "storage-full": "The server's storage is full, so this was not recorded. Try again later.",
    "storage-unavailable": "The server cannot use its storage at the moment. Send the same request again shortly.",
    "internal-error": "Something went wrong on the server.",
  },
);

/** `match` is the room's, which the rules' own refusals are about. */
export function describeRoomRefusal(refusal: ActionRefusal, match: Match | null, language: Language): string {
  const messages = { ...EVENT_MESSAGES[language], ...MESSAGES[language] } as Record<
    string,
    string | ((refusal: never) => string) | undefined
  >;
  const message = messages[refusal.code];
  if (message) return typeof message === "string" ? message : message(refusal as never);
  return match ? describeRefusal(match, refusal, language) : refusal.code;
}
