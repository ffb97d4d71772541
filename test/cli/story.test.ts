import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mogisen } from "../support/cli.ts";
import { Table } from "../support/table.ts";

test("the example page is what the command at the top of its source prints", () => {
  const [, args] = /^# mogisen (story .*)$/m.exec(readFileSync("examples/story.txt", "utf8"));
  const stdout = readFileSync("examples/story.html", "utf8");
  expect(mogisen(args.split(" "))).toEqual({ status: 0, stdout, stderr: "" });
});

test("a room's export brings its stage and posts, and the spectators' only when asked for", () => {
  const table = Table.started({ stage: "雪の峠" });
  table.act(0, { type: "post", thread: "roleplay", seat: 0, text: "いざ。" });
  table.act(null, { type: "post", thread: "spectators", name: "ミオ", text: "がんばれ" });
  const story = (...flags) => mogisen(["story", "--text", ...flags], { input: JSON.stringify(table.exported) }).stdout;
  const plain = story();
  expect(plain).toMatch(/舞台：雪の峠.*【アオイ】\nいざ。/s);
  expect(plain).not.toContain("がんばれ");
  expect(story("--spectators")).toContain("【ミオ（観戦）】\nがんばれ");
});
