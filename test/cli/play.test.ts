import { execFileSync, spawn } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { RULE_SETS } from "../../src/games/index.ts";
import { roleplayOf } from "../../src/match/roleplay.ts";
import { readTaggedMatch } from "../../src/text/read-match.ts";
import { writeTag } from "../../src/text/script/tag.ts";
import { writeScript } from "../../src/text/script/write.ts";
import { summarize } from "../../src/text/summary.ts";
import { mogisen, scratchFolder } from "../support/cli.ts";
import { duelOpening, matchOf } from "../support/script.ts";

const play = (cwd, args, lines) => mogisen(["play", ...args], { cwd, input: `${lines.join("\n")}\n` });
const saved = (cwd, file) => summarize(matchOf(readFileSync(join(cwd, file), "utf8")));

test("a duel is played from typed dice, saved, resumed and finished", () => {
  const cwd = scratchFolder();
  const first = play(
    cwd,
    ["--dice", "typed"],
    ["1", "ユキ", "", "７２ ３０", "3", "能力 pow", "1", "1,1", "保存 duel.txt", "中断"],
  );
  expect(first.stdout).toContain("ユキの攻撃 WIZ [1,1] → クリティカル！ 30ダメージ");
  expect(saved(cwd, "duel.txt")).toMatchObject({ turn: 1, next: "レン" });

  const second = play(
    cwd,
    ["duel.txt", "--dice", "typed"],
    ["攻撃 [9,9]", "戻す", "9", "攻撃 [1,2]", "攻撃 WIZ", "回復 [1,2]", "攻撃 [9,0]", "45"],
  );
  expect(second.stdout).toContain("1〜2の番号で選んでください。");
  expect(second.stdout).toContain("能力は第2ターンまでPOWに固定されています。");
  expect(saved(cwd, "duel.txt")).toMatchObject({ winners: ["ユキ"], fighters: [{ hp: 35 }, { hp: 0 }] });
  expect(readdirSync(cwd)).toEqual(["duel.txt"]);
});

test("the end of the input saves an unfinished match, and never over a script that someone wrote", () => {
  const cwd = scratchFolder();
  const script = `${duelOpening()}# my own notes\n`;
  writeFileSync(join(cwd, "mine.txt"), script);
  const { status, stdout } = play(cwd, ["mine.txt"], ["1"]);
  const [, file] = /mogisen play (mogisen-\d+\.txt)/.exec(stdout);
  expect([status, saved(cwd, file).next, readFileSync(join(cwd, "mine.txt"), "utf8")]).toEqual([0, "B", script]);
  expect(play(cwd, ["--save", "mine.txt"], [])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("すでにあります"),
  });
});

test("a match that the page exported is saved with its identity, looks and role-play", () => {
  const cwd = scratchFolder();
  const match = matchOf(`${duelOpening()}A RP いくぞ #1\n>\n> (構える)`);
  const tag = {
    identity: "0123456789abcdef",
    looks: [null, { colour: "#aa0000", icon: "data:image/png;base64,iVBORw0KGgo=" }],
  };
  writeFileSync(join(cwd, "page.txt"), writeScript(match) + writeTag(tag));
  writeFileSync(join(cwd, "page.json"), JSON.stringify({ ...match.record, ...tag }));
  play(cwd, ["page.txt"], ["1"]);
  play(cwd, ["page.json", "--save", "copy.txt"], ["1"]);
  for (const file of ["page.txt", "copy.txt"]) {
    const read = readTaggedMatch(RULE_SETS, readFileSync(join(cwd, file), "utf8"));
    expect([read.tag, roleplayOf(read.value.match), saved(cwd, file).next]).toEqual([tag, roleplayOf(match), "B"]);
  }
});

test("bots take seats by name or number, and a seed repeats the match", () => {
  const cwd = scratchFolder();
  const run = () =>
    play(cwd, ["--rules", "duel", "--seed", "7", "--bot", "アオイ", "--bot", "2=bold"], ["", ""]).stdout;
  expect(run()).toContain("決着：");
  expect(run()).toBe(run());
  expect(play(cwd, ["--rules", "duel", "--bot", "3"], ["", ""]).stderr).toContain("casual");
});

test("tactics is played from menus and from lines of script", () => {
  const cwd = scratchFolder();
  const setup = ["2", "1", "1", "1"];
  const dice = ["90 10"];
  const lines = [...setup, ...dice, "配置 E4", "45", "1", "-", "攻撃集中", "終了"];
  play(cwd, ["--dice", "typed", "--save", "tactics.txt"], lines);
  const { fighters, next } = saved(cwd, "tactics.txt");
  expect([fighters.map(({ cell }) => cell), next]).toEqual([["E4", "E4"], fighters[1].name]);
});

test("a script is read once, so it may come from a named pipe", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "duel.txt"), duelOpening());
  execFileSync("mkfifo", ["pipe"], { cwd });
  const writer = spawn("cp", ["duel.txt", "pipe"], { cwd });
  onTestFinished(() => void writer.kill());
  const { status } = mogisen(["play", "pipe", "--save", "out.txt"], { cwd, input: "保存\n", timeout: 20_000 });
  expect(status).toBe(0);
  expect(saved(cwd, "out.txt")).toEqual(saved(cwd, "duel.txt"));
});
