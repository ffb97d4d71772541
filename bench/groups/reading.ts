import { RULE_SETS } from "../../src/games/index.ts";
import { readSheets } from "../../src/games/tactics/text/sheet/read.ts";
import { unwrap } from "../../src/rules/result.ts";
import { packLink, unpackLink } from "../../src/text/link.ts";
import { readScript } from "../../src/text/script/read.ts";
import { median, timed } from "../measure.ts";
import { report } from "../report.ts";

const ROUNDS = 9;
const TIMES = 10;
const MOST_GROWTH = 15;

const repeated = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");

const sheet = (name: string, skills: number): string => `キャラ: ${name}
HP99999 AP200 物攻10 神攻0 命中60 回避10 防技20 抵抗15 EXA10 EXF5 CT3 FB5 反応20 機動力4
${repeated(skills, (index) => `スキル: 技${index} 物近単：AP0：物攻+80、命中-5、【弱点】、敵を引き寄せる`)}`;

const page = (skills: number): string => `『紅の槍』
アオイ(p3p001234)
HP\tAP\t命中
1500(+200)\t200\t20
【スキル】
${repeated(skills, (index) => `技その${index}\n霞のように斬りつける。\n物近単：AP30\n物攻+80、命中-5、追撃20\n18歳の頃に覚えた。`)}
© 2018 架空工房`;

const piece = (skills: number): string => `<?xml version="1.0"?>
<character><data name="character"><data name="name">甲</data><data name="HP" currentValue="700">1200</data></data>
<chat-palette>${repeated(skills, (index) => `1d100+{命中} 技${index} 物近単：AP30：物攻+80\n:AP-30`)}</chat-palette></character>`;

function readWhole(text: string): void {
  if (!unwrap(readSheets(text))[0]?.sheet?.skills.length) throw new Error("The sheet was not read.");
}

const slot = (attacker: string, defender: string): string => `${attacker} EXA [10]
${attacker} 攻撃 ${defender} 技0
${attacker} 命中 [72]
${defender} 回避 [31]
${attacker} 命中度 [20]
${defender} 防技 [61]
${attacker} 終了`;

const script = (turns: number): string => `ルール: 実戦形式
省略した出目: 50
${sheet("甲", 6)}
${sheet("乙", 6)}
甲 配置 A0
乙 配置 A0
${repeated(turns, () => `${slot("甲", "乙")}\n${slot("乙", "甲")}`)}`;

/** The two sizes take turns, so that a busy spell on the machine falls on both. The first round only warms up. */
function growth(work: string, usual: number, write: (size: number) => string, read: (text: string) => unknown) {
  const [small, large] = [write(usual), write(usual * TIMES)];
  const rounds = Array.from({ length: ROUNDS + 1 }, () => ({
    one: timed(() => Array.from({ length: TIMES }, () => read(small))) / TIMES,
    ten: timed(() => read(large)),
  })).slice(1);
  const ratio = median(rounds.map(({ one, ten }) => ten / one));
  const time = (size: "one" | "ten") => `${median(rounds.map((round) => round[size])).toFixed(1)} ms`;
  return {
    work: `${work}: ${usual}, then ${usual * TIMES}`,
    measured: `${time("one")}, then ${time("ten")} (${ratio.toFixed(1)} times)`,
    target: `under ${MOST_GROWTH} times`,
    met: ratio < MOST_GROWTH,
  };
}

report([
  growth("A tactics script, by turns", 20, script, (text) => unwrap(readScript(RULE_SETS, text))),
  growth(
    "A link, by turns",
    20,
    (turns) => unwrap(packLink({ match: unwrap(readScript(RULE_SETS, script(turns))).match })),
    (link) => unwrap(unpackLink(RULE_SETS, link)),
  ),
  growth("A sheet, by skills", 6, (skills) => sheet("甲", skills), readWhole),
  growth("A sheet pasted from a page, by skills", 6, page, readWhole),
  growth("A Udonarium character, by skills", 6, piece, readWhole),
]);
