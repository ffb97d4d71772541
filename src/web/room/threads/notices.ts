import { undoneBy } from "../../../match/history.ts";
import type { Match } from "../../../match/match.ts";
import type { Proposal } from "../../../room/actions.ts";
import type { Line, Notice, Room } from "../../../room/room.ts";
import { adjusting } from "../../../rules/input.ts";
import { itemAt } from "../../../rules/result.ts";
import { bilingual, type Language, plural } from "../../../text/language.ts";
import { organiserLog } from "../../../text/room/organiser-log.ts";
import { textOf } from "../../../text/rule-text.ts";
import { writeActionLine } from "../../../text/script/action-line.ts";
import { playerName, seatName } from "../names.ts";

export const PROPOSAL_NAMES = bilingual<Readonly<Record<Proposal["type"], string>>>(
  { rewind: "巻き戻し", adjust: "裁定", command: "特別な行動", draw: "引き分け", delete: "部屋の削除" },
  {
    rewind: "a rewind",
    adjust: "an adjustment",
    command: "a special action",
    draw: "a draw",
    delete: "to delete the room",
  },
);

const WORDS = bilingual(
  {
    started: "模擬戦が始まりました。",
    offered: (who: string, what: string, detail: string) => `${who}が${what}を提案${detail && `（${detail}）`}`,
    undoing: (moves: readonly string[], more: number) =>
      `取り消す内容：${moves.join("／")}${more ? `、ほか${more}件` : ""}`,
    agreed: (who: string) => `${who}が同意`,
    accepted: () => "提案が成立",
    declined: (who: string) => `${who}が提案を断りました`,
    withdrawn: (who: string) => `${who}が提案を取り下げました`,
    lapsed: () => "状況が変わり、提案は流れました",
    invited: (who: string, seat: string) => `${who}が、${seat}の席の招待リンクを発行し直しました`,
    joined: (seat: string) => `${seat}の席が、招待リンクで引き継がれました`,
    retired: (who: string, seat: string) => `${who}が、不在の${seat}を退場させました`,
    spectators: (who: string, open: boolean) => `${who}が観戦スレッドを${open ? "開きました" : "閉じました"}`,
    resumed: "対戦を再開するため、ダイスを新しく用意しました",
    restored: "バックアップから復元されたため、ダイスを新しく用意しました",
    revealed: "ここまでの出目に書き換えがないか、検証できるようになりました",
    rematch: (who: string) => `${who}が再戦の部屋を作りました`,
  },
  {
    started: "The match has begun.",
    offered: (who, what, detail) => `${who} offered ${what}${detail && ` (${detail})`}`,
    undoing: (moves, more) => `undoing: ${moves.join("; ")}${more ? `, and ${plural(more, "more move")}` : ""}`,
    agreed: (who) => `${who} agreed`,
    accepted: () => "The offer was carried out",
    declined: (who) => `${who} declined the offer`,
    withdrawn: (who) => `${who} withdrew the offer`,
    lapsed: () => "The offer was overtaken, and lapsed",
    invited: (who, seat) => `${who} issued a new invite for ${seat}'s seat`,
    joined: (seat) => `${seat}'s seat was taken over by invite`,
    retired: (who, seat) => `${who} retired the absent ${seat}`,
    spectators: (who, open) => `${who} ${open ? "opened" : "closed"} the spectators' thread`,
    resumed: "Play resumes, so the dice are fresh",
    restored: "The room was restored from a backup, so the dice are fresh",
    revealed: "Anyone can now check that no roll was changed",
    rematch: (who) => `${who} opened a room for a rematch`,
  },
);

const MOST_LISTED = 8;

/** Rolls follow from choices, so they are named only where no choice is undone. */
function listUndone(match: Match, moves: number, to: number, language: Language): string {
  const undone = undoneBy(match, to, moves);
  const choices = undone.filter(({ move }) => move.type !== "roll");
  const named = choices.length > 0 ? choices : undone;
  const lines = named
    .slice(0, MOST_LISTED)
    .map(({ move, index }) => writeActionLine(textOf(match.rules), move, itemAt(match.states, index), language));
  return lines.length > 0 ? WORDS[language].undoing(lines, named.length - lines.length) : "";
}

/** What was asked for, when the match had `moves` moves. */
export function proposalDetail(match: Match, moves: number, proposal: Proposal, language: Language): string {
  const [text, state] = [textOf(match.rules), itemAt(match.states, moves)];
  switch (proposal.type) {
    case "rewind":
      return listUndone(match, moves, proposal.to, language);
    case "command":
      return writeActionLine(text, proposal, state, language);
    case "adjust":
      return writeActionLine(text, adjusting(proposal.adjustments, proposal.reason), state, language);
    default:
      return "";
  }
}

/** Of all that comes before the start, only what the organiser did stays in the match's log. */
export const outlastsLobby = (room: Room, line: Line): boolean =>
  line.type === "notice" && organiserLog(room, "ja").has(line);

/** Undefined for what the players do only before the start. */
export function describeNotice(room: Room, notice: Notice, moves: number, language: Language): string | undefined {
  const byOrganiser = organiserLog(room, language).get(notice);
  if (byOrganiser) return byOrganiser;
  const { fact, by } = notice;
  const words = WORDS[language];
  const who = playerName(room, by, language);
  switch (fact.type) {
    case "started":
      return words.started;
    case "offered": {
      const detail = room.match ? proposalDetail(room.match, moves, fact.proposal, language) : "";
      return words.offered(who, PROPOSAL_NAMES[language][fact.proposal.type], detail);
    }
    case "agreed":
      return words.agreed(who);
    case "offer-closed":
      return words[fact.outcome](who);
    case "invited":
    case "retired":
      return words[fact.type](who, seatName(room, fact.seat));
    case "joined":
      return words.joined(seatName(room, fact.seat));
    case "spectators-set":
      return words.spectators(who, fact.open);
    case "committed":
      return fact.cause === "created" ? undefined : words[fact.cause];
    case "revealed":
      return room.terms.dice === "server" ? words.revealed : undefined;
    case "rematch":
      return words.rematch(who);
    default:
      return undefined;
  }
}
