import { type Player, playOut } from "../../src/analysis/play-out.ts";
import { seededRandom } from "../../src/dice/random.ts";
import { tactician } from "../../src/games/tactics/analysis/bots/tactician.ts";
import { attackOdds, quickOdds } from "../../src/games/tactics/analysis/odds.ts";
import type { Tactics } from "../../src/games/tactics/engine/game.ts";
import { areaOf } from "../../src/games/tactics/engine/legality/area.ts";
import type { AttackCommand } from "../../src/games/tactics/engine/model/commands.ts";
import type { TacticsState } from "../../src/games/tactics/engine/model/state.ts";
import { tactics } from "../../src/games/tactics/index.ts";
import { readMatch } from "../../src/index.ts";
import type { Match } from "../../src/match/match.ts";
import { unwrap } from "../../src/rules/result.ts";
import { median, percentile, timed } from "../measure.ts";
import { partiesOn } from "../parties.ts";
import { type Row, report } from "../report.ts";

const MATCHES = 6;
const MAX_TURNS = 30;
const EVERYONE = [0, 1, 2, 3, 4, 5];

const decisions: number[] = [];
const slots: { state: TacticsState; fighter: number }[] = [];
const random = seededRandom("bench");

const player: Player<Tactics> = (state, { fighter, kind }) => {
  if (kind === "act" && state.slot?.sub && state.slot.mains > 0) slots.push({ state, fighter });
  const start = performance.now();
  const command = tactician.decide(state, random);
  decisions.push(performance.now() - start);
  return command;
};

for (let match = 0; match < MATCHES; match++) {
  playOut(tactics, tactics.start(partiesOn("storm", EVERYONE, EVERYONE)).state, player, random, MAX_TURNS);
}

/** Every action, and every target or cell of each. */
function legalCommands(state: TacticsState) {
  const actions = tactics.choices(state);
  const choices = actions.flatMap((action) => (action.draft ? tactics.choices(state, action.draft) : [action]));
  return choices.flatMap(({ command }) => command ?? []);
}

/** The legal attack that catches the most. */
function widestAttack(state: TacticsState, fighter: number): AttackCommand | undefined {
  const caught = (command: AttackCommand) => areaOf(state, fighter, command).targets.length;
  const attacks = legalCommands(state).filter((command): command is AttackCommand => command.type === "attack");
  return attacks.sort((one, other) => caught(other) - caught(one))[0];
}

const frames = slots.flatMap(({ state, fighter }) => {
  const attack = widestAttack(state, fighter);
  // A copy has nothing remembered about it, not even about its settings. The best of three leaves out a busy machine.
  const copies = [state, state, state].map((each) => structuredClone(each));
  return attack
    ? [Math.min(...copies.map((copy) => timed(() => [legalCommands(copy), attackOdds(copy, attack)])))]
    : [];
});

/** The odds of an area attack with 連 over a かばう, which have to be sampled. */
function sampledOdds(): Row {
  const { state } = unwrap(
    readMatch(`ルール: 実戦形式
省略した出目: 50
キャラ: 盾
陣営: 白
HP700 回避30 防技30 EXF10 反応2
キャラ: 杖
陣営: 白
HP500 回避20 防技20 反応1
キャラ: 剣
陣営: 黒
HP1000 物攻200 命中20 CT60
スキル: 乱舞 物近範：AP0：【連】【出血】【崩れ】
盾 配置 A0
杖 配置 A0
剣 配置 A0
盾 かばう 杖
盾 終了
杖 終了
剣 開始`),
  ).match as Match<Tactics>;
  const attack = { type: "attack", skill: 0, aim: 1 } as const;
  const whole = timed(() => attackOdds(structuredClone(state), attack));
  const first = median([state, state, state].map((each) => timed(() => quickOdds(structuredClone(each), attack))));
  return {
    work: "The first strike's odds against the whole attack's, for 連 over かばう",
    measured: `${first.toFixed(1)} ms against ${whole.toFixed(0)} ms: 1/${(whole / first).toFixed(0)}`,
  };
}

function row(work: string, times: readonly number[], limit: number): Row {
  const figures = [median(times), percentile(times, 0.99), percentile(times, 1)].map((time) => time.toFixed(1));
  const measured = `median ${figures[0]} ms, p99 ${figures[1]} ms, slowest ${figures[2]} ms, of ${times.length}`;
  return { work, measured, target: `${limit} ms`, met: percentile(times, 1) <= limit };
}

report([
  row("A slot's legal commands and its widest attack's odds, 12 on 大嵐戦", frames, 16),
  row("The bot's decision, 12 on 大嵐戦", decisions, 200),
  sampledOdds(),
]);
