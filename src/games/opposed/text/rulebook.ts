import { bilingual, type Language, listed, plural } from "../../../text/language.ts";
import type { RuleBlock, RuleSection } from "../../../text/rulebook.ts";
import type { Band } from "../engine/house-rules.ts";
import type { OpposedSettings } from "../engine/settings.ts";
import { describeFaces } from "./ranges.ts";

// The rule in plain words, written from its settings: a page, and a post that a club can pin.

type Say = (ja: string, en: string) => string;
type Sentences = (settings: OpposedSettings, say: Say) => (string | false | null)[];

const better = (which: "high" | "low", say: Say) =>
  which === "high" ? say("大きい", "higher") : say("小さい", "lower");

const basics: Sentences = ({ fighters }, say) => {
  const amounts = [...new Set(fighters.map(({ hp }) => hp))];
  const each = fighters.map(({ name, hp }) => `${name} ${hp}`);
  return [
    amounts.length === 1
      ? say(`HPは全員${amounts}です。`, `Everyone has HP ${amounts}.`)
      : say(`HPは、${each.join("、")}です。`, `HP: ${each.join(", ")}.`),
    fighters.length > 2 && say("チームは組まず、全員が敵どうしです。", "There are no teams: everyone fights alone."),
  ];
};

const dice: Sentences = ({ dice: kind, doubleZero, doubles, defense, damage }, say) => [
  kind === "d100"
    ? say(`ダイスは1D100です。00は${doubleZero}として扱います。`, `Each roll is a d100, with 00 as ${doubleZero}.`)
    : say(
        `赤と青のダイスを使います。攻撃は赤${defense ? "、防御は青" : ""}の目（0は10）を見ます。それ以外の判定は、赤を十の位、青を一の位として読み、00は${doubleZero}とします。`,
        `Each roll is a red and a blue die. An attack reads the red${defense ? " and a defence the blue" : ""}, with 0 as 10. Any other roll reads red as tens and blue as units, with 00 as ${doubleZero}.`,
      ),
  doubles === "twice" &&
    say(
      `攻撃${defense ? "・防御" : ""}${damage === "roll" ? "・ダメージ" : ""}のダイスがゾロ目（00を含む）なら、出目を2倍にします。`,
      `An attack${defense ? " or defence" : ""}${damage === "roll" ? " or damage" : ""} roll that is a double, 00 included, counts twice.`,
    ),
];

const initiative: Sentences = ({ initiative: first, order }, say) => [
  say(
    `最初に全員が【先攻判定】を振り、出目が${better(first, say)}人から順に行動します。同じ出目の人どうしは振り直します。`,
    `Everyone first rolls [initiative], and the ${better(first, say)} goes earlier. Those who tie roll again.`,
  ),
  order === "reversing" && say("偶数ターンは、逆の順番で行動します。", "Even turns go in reverse order."),
];

const attack: Sentences = ({ fighters, defense, contest, tie }, say) => [
  fighters.length > 2
    ? say(
        "1ターンに1回、相手を1人選んで【攻撃】を振ります。",
        "Once a turn, each fighter picks a target and rolls [attack].",
      )
    : say("1ターンに1回ずつ【攻撃】を振ります。", "Each fighter rolls [attack] once a turn."),
  defense
    ? say(
        `攻撃された人は、別の投稿で【防御】を振ります。攻撃の出目のほうが${better(contest, say)}と命中です。`,
        `The target rolls [defend], in a post of their own. The attack hits if its roll is the ${better(contest, say)}.`,
      )
    : say("防御のダイスは振らず、攻撃はそのまま命中します。", "There is no defence roll: an attack simply hits."),
  defense &&
    {
      defender: say("同じ出目なら、防御側の勝ちです。", "The defender wins a tie."),
      attacker: say("同じ出目なら、攻撃側の勝ちです。", "The attacker wins a tie."),
      reroll: say(
        "同じ出目なら、防御側が振り直し、最後の出目だけを使います。",
        "On a tie the defender rolls again, and only the last roll counts.",
      ),
    }[tie],
];

const damage: Sentences = ({ damage: amount }, say) => [
  typeof amount === "number"
    ? say(`命中すると、相手のHPが${amount}減ります。`, `A hit takes ${amount} HP.`)
    : {
        margin: say(
          "命中すると、攻撃と防御の出目の差がダメージになります。",
          "A hit deals the margin by which the attack won.",
        ),
        attack: say("命中すると、攻撃の出目がそのままダメージになります。", "A hit deals the attack's own roll."),
        roll: say(
          "命中したら、攻撃した人が【ダメージ判定】を振り、その出目がダメージになります。",
          "After a hit the attacker makes a [damage roll], and deals that much.",
        ),
      }[amount],
];

const forcesHit = ({ roll, result }: Band): boolean => (result === "success") === (roll === "attack");

export function describeBand(band: Band, settings: OpposedSettings, language: Language): string {
  const say: Say = (ja, en) => bilingual(ja, en)[language];
  const { roll, result, damage: more, heal, counter } = band;
  const isAttack = roll === "attack";
  const change = more && (more > 0 ? `+${more}` : more);
  const effects = [
    result &&
      (forcesHit(band)
        ? say(isAttack ? "必ず命中" : "必ず被弾", "the attack always hits")
        : say(isAttack ? "必ず外れ" : "必ず防御成功", "the attack always misses")),
    change && say(`${isAttack ? "与える" : "受ける"}ダメージ${change}`, `damage ${change} on a hit`),
    heal && say(`自分のHPが${heal}回復`, `its roller regains ${heal} HP`),
    counter && say(`防げたら反撃で${counter}ダメージ`, `a miss costs the attacker ${counter} HP`),
  ];
  const faces = describeFaces(band, settings, roll, language);
  return (
    say(`${isAttack ? "攻撃" : "防御"}の出目が${faces}：`, `${isAttack ? "An attack" : "A defence"} of ${faces}: `) +
    listed(
      effects.flatMap((each) => each || []),
      language,
    )
  );
}

const bandRulings: Sentences = ({ bands, doubles }, say) => {
  const overlap = bands.some((one) =>
    bands.some((other) => one !== other && one.roll === other.roll && one.from <= other.to && other.from <= one.to),
  );
  return [
    overlap &&
      say(
        "範囲が重なったら、当てはまる効果をすべて受けます。",
        "A roll takes the effects of every band that it lies in.",
      ),
    bands.length > 0 &&
      doubles === "twice" &&
      say("範囲は、2倍にする前の出目で見ます。", "Bands are judged before any doubling."),
    new Set(bands.filter(({ result }) => result).map(forcesHit)).size > 1 &&
      say(
        "必ず当たる出目と、必ず外れる（防げる）出目がぶつかったら、攻撃は当たりません。",
        "Where one roll always hits and the other always misses, the attack misses.",
      ),
    bands.some(({ damage: change = 0 }) => change < 0) &&
      say("ダメージは0より小さくなりません。", "Damage is never less than 0."),
    bands.some(({ heal }) => heal) &&
      say(
        "回復は、攻撃が当たっても外れても、ダメージより先に行います。最大HPは超えません。",
        "Healing comes before the damage, hit or miss, and stops at the maximum.",
      ),
  ];
};

const revival: Sentences = (settings, say) => {
  const { revival: range, revivalLimit: limit } = settings;
  return [
    range && limit !== 0
      ? say(
          `HPが0になったら【復活】を振り、出目が${describeFaces(range, settings, "revival", "ja")}ならHP1で立ち上がります${limit === null ? "（何度でも）" : `（振れるのは1人${limit}回まで）`}。失敗したら戦闘不能です。`,
          `At HP 0 a fighter rolls [revive], and ${describeFaces(range, settings, "revival", "en")} leaves them HP 1 (${limit === null ? "any number of times" : `${plural(limit, "such roll")} each`}). Otherwise they are out.`,
        )
      : say("HPが0になったら戦闘不能です。", "A fighter at HP 0 is out."),
  ];
};

const ending: Sentences = ({ turnCap, fighters }, say) => [
  say("最後まで立っていた人の勝ちです。", "The last fighter standing wins."),
  turnCap !== null &&
    say(
      `第${turnCap}ターンが終わっても決まらなければ、残りHPの多い人の勝ちです。同じなら引き分けです。`,
      `If turn ${turnCap} ends first, the most HP wins, and a tie for the most is a draw.`,
    ),
  fighters.length > 2 &&
    say("倒れた人の順位は、後まで残った人ほど上です。", "Of those who are out, the later to fall places higher."),
];

export function rulebookFor(settings: OpposedSettings, language: Language): RuleSection[] {
  const say: Say = (ja, en) => bilingual(ja, en)[language];
  const said = (sentences: Sentences): RuleBlock[] => {
    const text = sentences(settings, say).filter(Boolean).join(say("", " "));
    return text ? [text] : [];
  };
  const list = (items: readonly string[]): RuleBlock[] => (items.length > 0 ? [{ list: items }] : []);
  return [
    { id: "basics", title: say("HP", "HP"), blocks: said(basics) },
    { id: "dice", title: say("ダイス", "Dice"), blocks: said(dice) },
    { id: "initiative", title: say("行動順", "Order"), blocks: said(initiative) },
    {
      id: "attack",
      title: settings.defense ? say("攻撃と防御", "Attack and defence") : say("攻撃", "Attack"),
      blocks: said(attack),
    },
    { id: "damage", title: say("ダメージ", "Damage"), blocks: said(damage) },
    {
      id: "bands",
      title: say("特別な出目", "Special rolls"),
      blocks: [...list(settings.bands.map((band) => describeBand(band, settings, language))), ...said(bandRulings)],
    },
    { id: "revival", title: say("HPが0になったら", "At HP 0"), blocks: said(revival) },
    { id: "ending", title: say("勝敗", "The result"), blocks: said(ending) },
    { id: "notes", title: say("そのほか", "Also"), blocks: list(settings.notes) },
  ].filter(({ blocks }) => blocks.length > 0);
}

/** The same as plain text, for a forum. */
export const rulePost = (settings: OpposedSettings, language: Language): string =>
  rulebookFor(settings, language)
    .map(({ title, blocks }) => {
      const [heading, bullet] = language === "ja" ? ["■", "・"] : ["== ", "- "];
      const lines = blocks.flatMap((block) =>
        typeof block === "string" ? block : "list" in block ? block.list.map((item) => bullet + item) : [],
      );
      return [heading + title, ...lines].join("\n");
    })
    .join("\n\n");
