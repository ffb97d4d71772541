// A program written against the first release, 47b4a9d, that uses every one of its exports. It is never changed.

import {
  type AttackOdds,
  analyzeDuel,
  attackOdds,
  type Bot,
  CHARACTERS,
  type Duel,
  type DuelReview,
  describeRefusal,
  duel,
  type Experiment,
  findBot,
  finish,
  isMatchOf,
  type LabReport,
  type Language,
  legalChoices,
  type Match,
  type MatchRecord,
  type MatchSummary,
  type Move,
  type PositionAnalysis,
  type PostOptions,
  pendingRequests,
  play,
  playLines,
  type Random,
  type Result,
  readMatch,
  readSheets,
  reviewDuel,
  rollPending,
  type Sheet,
  seededRandom,
  simulate,
  startMatch,
  summarize,
  type Tactics,
  tactics,
  verifyRoom,
  type Work,
  writeCcfolia,
  writePost,
  writeReport,
  writeScript,
  writeSheet,
  writeThreads,
} from "mogisen";

function must<Value>(result: Result<Value, { readonly code: string }>): Value {
  if (!result.ok) throw new Error(result.refusal.code);
  return result.value;
}

const language: Language = "en";
const random: Random = seededRandom("released");

const unstarted = startMatch(duel, { fighters: [{ name: "A" }, { name: "A" }] });
if (!unstarted.ok) console.log(unstarted.refusal.code, unstarted.refusal.issues.length);

const opened: Match<Duel> = must(
  startMatch(duel, {
    fighters: [
      { name: "A", hp: 9 },
      { name: "B", hp: 9 },
    ],
  }),
);
const chosen = must(playLines(opened, "A initiative [7,2]\nB initiative [3,0]\nA ability POW\nB ability SPD"));
const moves: Move<Duel>[] = [
  { type: "command", fighter: 0, command: { type: "attack" } },
  { type: "roll", fighter: 0, kind: "attack", dice: [6, 4] },
  { type: "adjust", adjustment: { fighter: 1, field: "hp", value: 1 }, reason: "a slip" },
  { type: "rewind", to: 6 },
  { type: "adjust", adjustment: { fighter: 1, field: "hp", value: 8 }, reason: "" },
];
const fought = moves.reduce((match, move) => must(play(match, move)), chosen);
const early = play(fought, { type: "command", fighter: 0, command: { type: "heal" } });
if (!early.ok) console.log(early.refusal.code, describeRefusal(fought, early.refusal, language).includes("B"));

const record: MatchRecord<Duel> = fought.record;
for (const { move, events } of record.entries) {
  if (move.type === "adjust") console.log(move.adjustment.fighter, move.adjustment.field, move.adjustment.value);
  for (const event of events) if (event.type === "adjusted") console.log(event.before, event.adjustment.value);
}
const reread = must(readMatch(JSON.stringify(record))).match;
console.log(
  isMatchOf(tactics, reread),
  isMatchOf(duel, reread) && reread.state.fighters[1].damage,
  reread.states.length,
);
const unread = readMatch(`${writeScript(fought, language)}C attack`);
if (!unread.ok) console.log(unread.refusal.code, unread.refusal.line > 1, unread.refusal.match?.rules.id);

const summary: MatchSummary = summarize(fought);
console.log(summary.turn, summary.next, summary.fighters.map(({ hp }) => hp).join());
const options: PostOptions = { language, from: 4, poster: 0, short: true, board: false };
console.log(writePost(fought, options).includes("[Pass]"), writeReport(fought).includes("裁定"));
console.log(writeThreads(fought, language).referee.title);

const position: PositionAnalysis = finish(analyzeDuel(fought.state));
const ended = must(play(fought, { type: "concede", fighter: 1 }));
const review: DuelReview = finish(reviewDuel(ended, { positions: 1_000_000 }));
console.log(position.scores[0].value.toFixed(3), position.chooser, review.swings.length);

const attacker: Bot<Duel> = {
  id: "attacker",
  decide: ({ phase }) => (phase.type === "ability" ? { type: "ability", ability: "POW" } : { type: "attack" }),
};
const bots = [attacker, findBot(duel, "bold") ?? attacker];
const experiment: Experiment<Duel> = { settings: opened.state.settings, bots, seed: "released", matches: 50 };
const work: Work<LabReport> = simulate(duel, experiment);
console.log(
  finish(work)
    .sides.map(({ bot, wins }) => `${bot} ${wins.count}`)
    .join(),
  experiment.settings.healAmount,
);

const sheets: Sheet[] = CHARACTERS.slice(0, 2).map(({ sheet }) => sheet[language]);
for (const sheet of sheets) {
  const texts = [writeSheet({ ...sheet, side: null }, language), writeCcfolia(sheet)];
  console.log(texts.map((text) => must(readSheets(text))[0]?.sheet?.stats.hp).join());
}

let battle: Match<Tactics> = rollPending(must(startMatch(tactics, { field: "blood", fighters: sheets })), random);
while (pendingRequests(battle)[0]?.kind !== "act") {
  const [request, command] = [pendingRequests(battle)[0], findBot(tactics)?.decide(battle.state, random)];
  if (!request || !command) throw new Error("Nothing to play.");
  battle = rollPending(must(play(battle, { type: "command", fighter: request.fighter, command })), random);
}
const draft = legalChoices(battle).find((choice) => choice.draft?.type === "attack")?.draft;
const attack = legalChoices(battle, draft)[0]?.command;
if (attack?.type === "attack") {
  const odds: AttackOdds = attackOdds(battle.state, attack);
  console.log(odds.targets.map(({ unit, hit }) => `${unit} ${hit.toFixed(3)}`).join());
}
battle = must(play(battle, { type: "adjust", adjustment: { fighter: 0, field: "ap", value: 3 }, reason: "" }));
for (const { move } of battle.record.entries) {
  if (move.type === "adjust" && move.adjustment.field === "ap") console.log(move.adjustment.value.toFixed(1));
}

const verdict = verifyRoom(record, []);
console.log(verdict.ok ? verdict.value.checked : verdict.refusal.code, duel.id, tactics.id, typeof duel.version);
