import { type Language, listed } from "../../../text/language.ts";
import { nameOf } from "../../../text/rule-text.ts";
import { spell } from "../../../text/script/cursor.ts";
import { allRolls, clash, type Roll, rollOf } from "../engine/exchange.ts";
import type { OpposedRefusal, OpposedRequest } from "../engine/game.ts";
import type { Range } from "../engine/house-rules.ts";
import type { OpposedSettings } from "../engine/settings.ts";
import type { OpposedState } from "../engine/state.ts";
import { VERBS } from "./keywords.ts";
import { describeFaces, describeRange } from "./ranges.ts";

const MOST_RANGES = 4;

/** The faces that hold off this attack, as runs. */
function holdingFaces(settings: OpposedSettings, attack: Roll): Range[] {
  const rolls = allRolls(settings).map((dice) => rollOf(settings, "defense", dice));
  const holds = (roll: Roll) => {
    const { hit, reason } = clash(settings, attack, roll);
    return !hit && reason !== "reroll";
  };
  const faces = [...new Set(rolls.map(({ face }) => face))].filter((face) =>
    rolls.every((roll) => roll.face !== face || holds(roll)),
  );
  const runs: Range[] = [];
  for (const face of faces.sort((one, other) => one - other)) {
    const last = runs.at(-1);
    if (last?.to === face - 1) last.to = face;
    else runs.push({ from: face, to: face });
  }
  return runs;
}

function needsOf({ kind }: OpposedRequest, { settings, phase }: OpposedState, language: Language): string | undefined {
  const say = (ja: string, en: string) => (language === "ja" ? ja : en);
  const isPair = settings.dice === "red-blue";
  const better = (which: "high" | "low") => (which === "high" ? say("大きい方", "higher") : say("小さい方", "lower"));
  const twice = settings.doubles === "twice" ? say("。ゾロ目は2倍", "; a double counts twice") : "";
  if (kind === "initiative")
    return say(`${better(settings.initiative)}が先攻`, `The ${better(settings.initiative)} goes first`);
  if (kind === "revival" && settings.revival) {
    const faces = describeFaces(settings.revival, settings, kind, language);
    return say(`${faces}で復活`, `Needs ${faces}`);
  }
  if (kind === "damage") return say("出目がそのままダメージ", "The roll is the damage") + twice;
  if (kind === "attack") {
    const aim = settings.defense
      ? say(
          `防御と比べて${better(settings.contest)}が勝ち`,
          `The ${better(settings.contest)} of attack and defence wins`,
        )
      : say("防御なし", "No defence");
    return (isPair ? say("赤を見ます。", "Red counts. ") : "") + aim + twice;
  }
  if (phase.type !== "defense") return undefined;
  const runs = holdingFaces(settings, phase.attack);
  const against = say(`攻撃は${phase.attack.value}`, `The attack is ${phase.attack.value}`);
  const isSure = allRolls(settings).every(
    (dice) => clash(settings, phase.attack, rollOf(settings, "defense", dice)).hit,
  );
  if (isSure) return against + say("。防げる出目はありません", "; no roll holds it off");
  if (runs.length === 0 || runs.length > MOST_RANGES) return against + twice;
  const faces = runs.map((run) => describeRange(run, language)).join(say("、", ", "));
  return (
    against + say(`。${isPair ? "青が" : ""}${faces}なら防げます`, `; ${isPair ? "a blue " : ""}${faces} holds it off`)
  );
}

export function describeRequest(request: OpposedRequest, state: OpposedState, language: Language) {
  const say = (ja: string, en: string) => (language === "ja" ? ja : en);
  if (request.kind === "target") return { name: say("攻撃の宣言", "attack") };
  const name = request.kind === "defense" ? say("防御", "defence") : spell(VERBS[request.kind], language);
  return { name, needs: needsOf(request, state, language) };
}

export function describeRefusal(refusal: OpposedRefusal, state: OpposedState, language: Language): string {
  const say = (ja: string, en: string) => (language === "ja" ? ja : en);
  switch (refusal.code) {
    case "target-needed":
    case "bad-target": {
      const names = listed(
        refusal.targets.map((target) => nameOf(state, target)),
        language,
      );
      const cause =
        refusal.code === "bad-target"
          ? say("その人は攻撃できません。", "That fighter cannot be attacked. ")
          : say("誰を攻撃するか書いてください。", "Name the target. ");
      return cause + say(`狙える相手：${names}`, `Possible: ${names}`);
    }
    case "already-out":
      return say(
        `${nameOf(state, refusal.fighter)}はすでに試合から抜けています。`,
        `${nameOf(state, refusal.fighter)} is already out.`,
      );
    case "hp-above-maximum":
      return say(
        `HP${refusal.hp}は最大HP（${refusal.max}）を超えています。`,
        `HP ${refusal.hp} is above the maximum (${refusal.max}).`,
      );
  }
}
