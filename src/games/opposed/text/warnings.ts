import { inBoth } from "../../../text/language.ts";
import { type Problem, problem } from "../../../text/problem.ts";
import { type Flaw, flawsOf } from "../analysis/flaws.ts";
import type { OpposedSettings } from "../engine/settings.ts";
import { writeBand } from "./bands.ts";
import { describeRange } from "./ranges.ts";

function wordsFor(flaw: Flaw, { bands, revival }: OpposedSettings): readonly [ja: string, en: string] {
  const band = flaw.band === undefined ? undefined : bands[flaw.band];
  const [ja, en] = band ? [writeBand(band, "ja"), writeBand(band, "en")] : [];
  const faces = inBoth((language) => flaw.faces && describeRange(flaw.faces, language));
  switch (flaw.code) {
    case "band-never-rolled":
      return [
        `特殊「${ja}」は出ません。この出目は${faces.ja}です。`,
        `The band "${en}" can never be rolled: that roll is ${faces.en}.`,
      ];
    case "band-without-defense":
      return [
        `特殊「${ja}」は、防御を振らないので出ません。`,
        `The band "${en}" never applies, since there is no defence roll.`,
      ];
    case "revival-never-rolled":
      return [
        `復活の${revival ? describeRange(revival, "ja") : ""}は出ません。この出目は${faces.ja}です。`,
        `No revival can succeed: that roll is ${faces.en}.`,
      ];
    case "limit-without-revival":
      return [
        "復活回数はありますが、復活する出目（「復活: 60~100」など）がないので、復活は振れません。",
        'Revival rolls are limited, but none is made without a range such as "Revival: 60~100".',
      ];
    case "last-two-stand":
      return [
        "残りが2人になると、回復がダメージに必ず追いつくので、HPを削りきれません。",
        "Once two are left, healing always keeps up with the damage, so neither runs out of HP.",
      ];
    case "no-damage":
      return ["この設定では、誰のHPも減りません。", "Under these settings nobody ever loses HP."];
    case "never-falls":
      return [
        "復活が必ず成功し、回数も無制限なので、誰も倒れません。",
        "Revival always succeeds and has no limit, so nobody is ever out.",
      ];
    case "healing-outruns":
      return [
        "回復がダメージに必ず追いつくので、HPを削りきれません。",
        "Healing always keeps up with the damage, so nobody runs out of HP.",
      ];
  }
}

/** What a club would want to know before it plays by these settings. `band` is the place of the one at fault. */
export const ruleWarnings = (settings: OpposedSettings): (Problem & Pick<Flaw, "band">)[] =>
  flawsOf(settings).map((flaw) => {
    const [ja, en] = wordsFor(flaw, settings);
    const endless = flaw.endless && settings.turnCap === null;
    return {
      ...problem(
        flaw.code,
        endless ? `${ja}ターン上限がないと、試合が終わりません。` : ja,
        endless ? `${en} With no turn cap, a match never ends.` : en,
      ),
      band: flaw.band,
    };
  });
