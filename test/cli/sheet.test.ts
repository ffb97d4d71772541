import { expect, test } from "vitest";
import { mogisen } from "../support/cli.ts";

test("a reading shows what was understood, missing, left to the players and not understood", () => {
  const input = "キャラ: 甲\nHP900\nスキル: 技 物近単：AP5：敵を引き寄せる\n種族: 石人：毒耐性\nよろしく";
  const { status, stdout } = mogisen(["sheet"], { input });
  expect(status).toBe(0);
  expect(stdout.match(/^── .* ──$/gm)).toHaveLength(5);
  expect(stdout).toContain("キャラ: 甲\nHP900\n");
  expect(stdout).toContain("5行目: 「よろしく」");
});

test("later words are listed with their meanings, apart from what stays by hand", () => {
  const { stdout } = mogisen(["sheet"], {
    input: "キャラ: 甲\nHP900\nスキル: 技 物近単：AP5：敵を引き寄せる、【Mアタック20】",
  });
  const [, later, byHand] = stdout.split(/── (?:追加用語|手動)/);
  expect(later).toContain("Mアタック20: 命中すると、相手のAPを20減らす");
  expect(byHand).toContain("技の「敵を引き寄せる」");
});

test("--json gives the sheet, and a problem gives exit status 1", () => {
  const [read] = JSON.parse(mogisen(["sheet", "examples/sheets/pasted.txt", "--json"]).stdout).sheets;
  expect(read).toMatchObject({ usable: true, missing: [], sheet: { name: "ミオ", stats: { hp: 1200, evasion: -5 } } });
  const { status, stdout } = mogisen(["sheet", "--json"], { input: "キャラ: 甲\nAP5" });
  expect(status).toBe(1);
  expect(JSON.parse(stdout).sheets[0]).toMatchObject({ usable: false, problems: [{ line: 1, code: "missing-hp" }] });
});

test("a ready-made character goes to CCFOLIA and back", () => {
  const clipboard = mogisen(["sheet", "--character", "tsubame", "--to", "ccfolia"]).stdout;
  expect(JSON.parse(clipboard).data.name).toBe("ツバメ");
  expect(mogisen(["sheet", "--to", "text"], { input: clipboard }).stdout).toBe(
    mogisen(["sheet", "--character", "tsubame", "--to", "text"]).stdout,
  );
});

test("a sheet with a problem is not converted", () => {
  const result = mogisen(["sheet", "--to", "ccfolia", "--lang", "en"], { input: "Character: A\nHP 1 2" });
  expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(/^Line 2: /) });
});
