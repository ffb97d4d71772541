import type { Line } from "../../../../../text/script/lines.ts";
import { readKey } from "../keys.ts";
import { isStatLine } from "../stat-tokens.ts";
import { mayBeName } from "./names.ts";
import { isProse } from "./noise.ts";
import { startsSheet } from "./sheet-name.ts";

/** The clean form's labels, after which a line is as it was written out. */
const CLEAN = /^[^:]+: /;
const KIND = "[物神](?:超遠|[至近中遠超自])[単範域貫列扇特]";
const HAS_KIND = new RegExp(KIND);
const NEXT_SKILL = new RegExp(`[、,/;](?=[^、,/;:【】]{1,20}[ :(]${KIND}[ :/(]{0,3}(?:ap|消費|コスト))`, "g");
const NEXT_LABEL = /(?<=[^: 、/|])[ 、/|]+(?=(?!id:)\p{L}{2,6}:)/gu;
const FIRST_STAT = /[ 、,/|]+(?=(?:最大)?hp ?:? ?\d[\d,/]*[ 、,/|]+\p{L}{2,5} ?:? ?-?\d)/u;

/** `霞斬り 物近単 AP30 / 月光 神遠単 AP40`, as a line for each skill. */
export function skillsApart(line: Line): Line[] {
  const { text } = line;
  const first = text.folded.search(HAS_KIND);
  if (first < 0 || (readKey(text) && CLEAN.test(text.folded) && /：AP\d/.test(text.raw))) return [line];
  const cuts = [...text.folded.matchAll(NEXT_SKILL)].map(({ index }) => index).filter((index) => index > first);
  if (cuts.length === 0) return [line];
  return [-1, ...cuts].map((cut, at) => ({ ...line, text: text.slice(cut + 1, cuts[at]).trim() }));
}

/** `名前：アオイ 陣営：赤`, as a line for each label. */
export function detailsApart(line: Line): Line[] {
  if (!startsSheet(line) || /^(?:キャラ|character): /.test(line.text.folded)) return [line];
  return line.text.split(NEXT_LABEL).map((text) => ({ ...line, text }));
}

/** `レン HP2400 AP600`, as a name and a line of stats, where that is the sheet's only HP. */
export function nameApart(lines: readonly Line[]): readonly Line[] {
  const [line, other] = lines.filter(({ text }) => /hp ?:? ?\d[\d,/]*(?![\d%])/.test(text.folded));
  const found = line && !other && !isStatLine(line) && FIRST_STAT.exec(line.text.folded.slice(0, 100));
  if (!found) return lines;
  const [name, stats] = [line.text.slice(0, found.index), line.text.slice(found.index + found[0].length)];
  const keyed = readKey(name);
  const isName = keyed
    ? keyed.key === "name"
    : line === lines[0] && mayBeName(name) && !HAS_KIND.test(name.folded) && !lines.some(startsSheet);
  if (!isName || isProse({ ...line, text: stats })) return lines;
  return lines.toSpliced(lines.indexOf(line), 1, { ...line, text: name }, { ...line, text: stats });
}
