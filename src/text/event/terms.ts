import type { ClubEvent } from "../../event/event.ts";
import type { EventTerms, Format } from "../../event/terms.ts";
import { bilingual, type Language, listed, plural } from "../language.ts";

const WORDS = bilingual(
  {
    formats: { knockout: "トーナメント", "round-robin": "総当たり戦", groups: "予選リーグ＋決勝トーナメント" },
    headings: {
      format: "形式",
      entry: "参加",
      venue: "試合の場所",
      draw: "引き分け",
      points: "勝ち点と順位",
      absence: "棄権と期限",
      powers: "主催者にできること",
    },
    knockout: "1対1の勝ち抜き戦です。人数が半端なときは、シード順の上位から1回戦が不戦勝になります。",
    league: "全員が、ほかの全員と1回ずつ対戦します。",
    groups: (groups: number, advance: number) =>
      `${groups > 1 ? `${groups}グループに分かれて総当たりの予選を行い、各グループの` : "総当たりの予選を行い、"}${advance > 1 ? `上位${advance}人` : "1位"}が決勝トーナメントに進みます。`,
    thirdPlace: "3位決定戦を行います。",
    noThirdPlace: "3位決定戦は行いません。",
    capacity: (capacity: number) => `定員は${capacity}人です。`,
    admission: { approval: "申し込みのあと、主催者が承認すると出場が決まります。", open: "先着順で出場が決まります。" },
    venue: {
      rooms:
        "対戦する2人が決まると対戦部屋ができ、結果は自動で反映されます。掲示板で戦って、主催者に結果を入れてもらうこともできます。",
      forum: "試合は掲示板で行い、結果は主催者が入力します。",
    },
    leagueDraw: (points: number, isQualifying: boolean) =>
      `${isQualifying ? "予選の" : ""}引き分けでは、両者に勝ち点${points}が入ります。`,
    rematch: "トーナメントで引き分けたら、決着がつくまで再試合をします。",
    roll: "トーナメントで引き分けたら、両者に1D100を振り、大きいほうが勝ち上がります（同じ目なら振り直し）。出目はあとから検証できます。",
    points: ({ win, draw, loss }: EventTerms["points"]) =>
      `勝ち点は、勝ち${win}・引き分け${draw}・負け${loss}です。不戦勝は勝ちと同じで、不戦敗は0です。`,
    tieBreaks: "勝ち点が並んだら、並んだ人どうしの対戦での勝ち点、次に勝ち数で順位を決めます。",
    shared: "それでも並べば同順位です。",
    bySeed: "それでも並べば、シード順が上の人を優先します。",
    leftLast: "試合を残して棄権した人は最下位になります。",
    withdrawal: "いつでも棄権できます。終わった試合の結果はそのままで、残りの試合は不戦敗になります。",
    deadline: "期限を過ぎても、自動で負けにはなりません。どうするかは主催者が決めます。",
    powers: [
      "開始前：参加の承認と取り消し、シード順の指定や抽選。",
      "開始後：期限の設定、棄権や代理出場の手続き、結果の入力・裁定・訂正、試合のやり直し。",
      "いつでも：参加者の自分用リンクの再発行。",
      "どの操作も大会の記録に残ります。試合のルールやダイスの出目は変えられません。",
    ],
    fights: (names: string) => `主催者は${names}として出場もします。その試合にも、同じ操作ができます。`,
  },
  {
    formats: { knockout: "Knockout", "round-robin": "Round robin", groups: "Groups, then a knockout" },
    headings: {
      format: "Format",
      entry: "Entry",
      venue: "Where matches are played",
      draw: "Draws",
      points: "Points and ranks",
      absence: "Withdrawals and deadlines",
      powers: "What the organiser can do",
    },
    knockout: "One against one, and the winner goes on. If the numbers are uneven, the top seeds get a bye.",
    league: "Everyone plays everyone else once.",
    groups: (groups, advance) =>
      `Entrants play a round robin in ${plural(groups, "group")}. The ${advance > 1 ? `best ${advance}` : "winner"}${groups > 1 ? " of each" : ""} ${advance > 1 ? "go" : "goes"} on to a knockout.`,
    thirdPlace: "There is a match for third place.",
    noThirdPlace: "There is no match for third place.",
    capacity: (capacity) => `There are ${capacity} places.`,
    admission: { approval: "The organiser admits those who sign up.", open: "They go to the first who sign up." },
    venue: {
      rooms:
        "A match gets its room once both fighters are known, and its result counts by itself. You may also play in the forum, and have the organiser enter the result.",
      forum: "Matches are played in the forum, and the organiser enters their results.",
    },
    leagueDraw: (points, isQualifying) =>
      `A draw${isQualifying ? " in a group" : ""} gives each side ${plural(points, "point")}.`,
    rematch: "A drawn knockout match is played again until someone wins.",
    roll: "After a drawn knockout match, a d100 is rolled for each side until they differ, and the higher goes on. The rolls can be checked afterwards.",
    points: ({ win, draw, loss }) =>
      `A win gives ${plural(win, "point")}, a draw ${draw} and a loss ${loss}. A walkover is a win, and gives the absent side nothing.`,
    tieBreaks: "Those level on points are ranked by the points in their matches with each other, and then by wins.",
    shared: "If still level, they share the place.",
    bySeed: "If still level, the higher seed goes first.",
    leftLast: "Whoever withdraws with matches left comes last.",
    withdrawal: "You can withdraw at any time. Your finished matches stand, and you lose the rest by walkover.",
    deadline: "Nobody loses on time. Once a deadline has passed, the organiser decides.",
    powers: [
      "Before the start: admit and remove entrants, and seed them or draw lots.",
      "After it: set deadlines, withdraw an entrant or bring in a substitute, enter, rule on or correct a result, and have a match replayed.",
      "At any time: reissue an entrant's private link.",
      "All of it goes in the event's log. The organiser cannot change the rules of play, or any roll.",
    ],
    fights: (names) => `The organiser also fights, as ${names}, and has the same powers over those matches.`,
  },
);

export const formatName = ({ type }: Pick<Format, "type">, language: Language): string => WORDS[language].formats[type];

export interface TermsSection {
  readonly topic: keyof typeof WORDS.ja.headings;
  readonly heading: string;
  readonly sentences: readonly string[];
}

/** What an entrant agrees to, apart from the house rules of its matches. */
export function describeEventTerms({ terms, entrants, seeds }: ClubEvent, language: Language): TermsSection[] {
  const own = entrants.flatMap(({ id, organises, status, fighter }) =>
    organises && (status === "waiting" || seeds.includes(id)) ? fighter.name : [],
  );
  const { format, points } = terms;
  const words = WORDS[language];
  const [hasLeague, hasKnockout] = [format.type !== "knockout", format.type !== "round-robin"];
  const section = (topic: TermsSection["topic"], ...said: (string | false)[]) => ({
    topic,
    heading: words.headings[topic],
    sentences: said.filter((sentence) => sentence !== false),
  });
  return [
    section(
      "format",
      format.type === "groups" ? words.groups(format.groups, format.advance) : words[hasLeague ? "league" : "knockout"],
      "thirdPlace" in format && (format.thirdPlace ? words.thirdPlace : words.noThirdPlace),
    ),
    section("entry", words.capacity(terms.capacity), words.admission[terms.admission]),
    section("venue", words.venue[terms.venue]),
    section("draw", hasLeague && words.leagueDraw(points.draw, hasKnockout), hasKnockout && words[terms.draw]),
    ...(hasLeague
      ? [
          section(
            "points",
            words.points(points),
            words.tieBreaks,
            words[hasKnockout ? "bySeed" : "shared"],
            words.leftLast,
          ),
        ]
      : []),
    section("absence", words.withdrawal, words.deadline),
    section("powers", ...words.powers, own.length > 0 && words.fights(listed(own, language))),
  ];
}
