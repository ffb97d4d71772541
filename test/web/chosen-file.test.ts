import { expect, test } from "vitest";
import { readChosenFile } from "../../src/web/ui/chosen-file.ts";

test("a file is read as UTF-8, without the mark that Notepad puts first", async () => {
  expect(await readChosenFile(new Blob(["\ufeff決闘"]), 9)).toBe("決闘");
});

test("a file over the limit, or in Shift_JIS, is refused", async () => {
  await expect(readChosenFile(new Blob(["決闘"]), 5)).rejects.toThrow(RangeError);
  await expect(readChosenFile(new Blob([Uint8Array.of(0x8c, 0x88, 0x93, 0xac)]), 9)).rejects.toThrow(TypeError);
});
