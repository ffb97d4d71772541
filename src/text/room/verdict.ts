import type { VerifyRefusal } from "../../room/refusals.ts";
import type { Verified } from "../../room/verify.ts";
import { bilingual, type Language, plural } from "../language.ts";

type Messages = { [Why in VerifyRefusal as Why["code"]]: (refusal: Why) => string };

const REFUSALS = bilingual<Messages>(
  {
    "not-an-export": () => "これは対戦部屋から書き出したファイルではありません。",
    "newer-export": () => "このファイルは新しい版のMogisenで作られています。Mogisenを更新してください。",
    "damaged-export": ({ entry }) => `記録${entry}が壊れています。`,
    "wrong-secret": ({ entry }) => `記録${entry}で公開された秘密の値は、事前に示されたハッシュと一致しません。`,
    "secret-withheld": ({ entry }) => `記録${entry}までに公開されるはずの秘密の値がありません。`,
    "roll-out-of-order": ({ entry, roll }) => `ダイス${roll}（記録${entry}）の番号が、前のダイスから続いていません。`,
    "wrong-dice": ({ entry, roll, fighter, dice, expected }) =>
      `ダイス${roll}（記録${entry}、${fighter}）の出目は[${dice}]ですが、秘密の値から決まる出目は[${expected}]です。`,
    "wrong-lots": ({ entry }) => `記録${entry}の抽選は、事前に示されたハッシュから決まる結果と違います。`,
    "uncommitted-roll": ({ entry }) => `記録${entry}に、事前のハッシュに基づかない出目があります。`,
    "wrong-result": ({ entry, roll }) =>
      `${roll === null ? `記録${entry}` : `ダイス${roll}（記録${entry}）`}の結果が、ルールどおりに再現したものと違います。`,
    "commitment-missing": ({ commitment }) => `控えておいたハッシュ（${commitment}）が、この記録にありません。`,
    "value-missing": ({ value }) => `控えておいた自分の乱数（${value}）が、この記録では使われていません。`,
  },
  {
    "not-an-export": () => "This is not a file exported from a room.",
    "newer-export": () => "A newer version of Mogisen made this file. Update Mogisen to check it.",
    "damaged-export": ({ entry }) => `Entry ${entry} is damaged.`,
    "wrong-secret": ({ entry }) => `The secret published in entry ${entry} does not match its commitment.`,
    "secret-withheld": ({ entry }) => `A secret that was due by entry ${entry} has not been published.`,
    "roll-out-of-order": ({ entry, roll }) => `Roll ${roll} (entry ${entry}) does not follow the roll before it.`,
    "wrong-dice": ({ entry, roll, fighter, dice, expected }) =>
      `Roll ${roll} (entry ${entry}, ${fighter}) shows [${dice}], but the secret gives [${expected}].`,
    "wrong-lots": ({ entry }) => `The lots or deciding roll in entry ${entry} do not follow from the commitment.`,
    "uncommitted-roll": ({ entry }) => `Entry ${entry} has a roll that no commitment covers.`,
    "wrong-result": ({ entry, roll }) =>
      `The result of ${roll === null ? `entry ${entry}` : `roll ${roll} (entry ${entry})`} is not what the rules give.`,
    "commitment-missing": ({ commitment }) => `The commitment that was kept (${commitment}) is not in this record.`,
    "value-missing": ({ value }) => `The value that was kept (${value}) was not used in this record.`,
  },
);

const FINDINGS = bilingual(
  {
    checked: (rolls: number) => `サーバーが振った${rolls}回の出目はすべて、事前に示されたハッシュと一致しました。`,
    unchecked: (rolls: number) => `出目${rolls}回分は、決着して秘密の値が公開されるまで確かめられません。`,
    typed: (rolls: number) => `出目${rolls}回分は対戦者の手入力のため、確かめられません。`,
    ownRolls: (rolls: number) => `出目${rolls}回分に、控えておいた自分の乱数が使われています。`,
    replayed: (moves: number) => `行動と出目${moves}件を判定し直して、同じ結果になりました。`,
    notReplayed: "別の版のルールで行われた模擬戦のため、出目だけを確かめました。",
  },
  {
    checked: (rolls) => `Checked ${plural(rolls, "server roll")} against the commitment: all match.`,
    unchecked: (rolls) => `${plural(rolls, "roll")} cannot be checked until the secret is published at the result.`,
    typed: (rolls) => `The players typed in ${plural(rolls, "roll")}, which cannot be checked.`,
    ownRolls: (rolls) => `The value that was kept went into ${plural(rolls, "roll")}.`,
    replayed: (moves) => `Replayed ${plural(moves, "move")} under the rules, with the same results.`,
    notReplayed: "The match was played under another version of the rules, so only its dice were checked.",
  },
);

export const describeVerifyRefusal = (refusal: VerifyRefusal, language: Language): string =>
  REFUSALS[language][refusal.code](refusal as never);

/** What was and was not checked, a sentence each. */
export function describeVerified(verified: Verified, language: Language): string[] {
  const findings = FINDINGS[language];
  const counts = (["checked", "ownRolls", "unchecked", "typed"] as const).filter((kind) => verified[kind] > 0);
  return [
    verified.replayed ? findings.replayed(verified.room.moves) : findings.notReplayed,
    ...counts.map((kind) => findings[kind](verified[kind])),
  ];
}
