import { useMemo } from "react";
import { RULE_SETS } from "../../../games/index.ts";
import { verifyRoom } from "../../../room/verify.ts";
import { bilingual, plural } from "../../../text/language.ts";
import { describeVerified, describeVerifyRefusal } from "../../../text/room/verdict.ts";
import { CopyBlock } from "../../ui/copy.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Fold } from "../../ui/Page.tsx";
import { thisBrowser } from "../browser/this-browser.ts";
import { keptDice, rollsUnwitnessed } from "../client/kept-dice.ts";
import { useVisit } from "../visit.ts";

const WORDS = bilingual(
  {
    passed: "出目に書き換えはありませんでした",
    failed: "記録に食い違いがあります",
    sealed: "出目は、決着したあとで検証できます",
    typed: "サーバーが振ったダイスはありません",
    restored: "この部屋はバックアップから復元されています。そのとき失われた記録が原因のこともあります。",
    keptFirst: "照合したハッシュは、どれもダイスが振られる前に、このブラウザが控えたものです。",
    keptLate: (rolls: number) =>
      `出目${rolls}回分は、このブラウザがハッシュを控える前に振られました。その分は、当時この部屋を開いていた端末でも確かめてください。`,
    notKept:
      "このブラウザは対戦中にハッシュを控えていません。分かるのは、記録の中で辻褄が合っていることだけです。対戦に使った端末でも確かめてください。",
    proves: "この検証で分かること",
    how: "サーバーは部屋を作るときに秘密の値を決め、そのハッシュだけを公開します。出目は、その値と、各対戦者のブラウザが足した乱数から決まります。決着後に公開された値で計算し直して合えば、出目はあとから選ばれても、書き換えられてもいません。",
    cannot: "分からないこと",
    trust:
      "サーバーの管理者は秘密の値を読めるので、次の出目を先に知ることができます。管理者自身が対戦するときは、その人を信頼するしかありません。",
    values: "ハッシュと秘密の値",
    commitment: "ハッシュ（SHA-256）",
    secret: "秘密の値",
    own: "このブラウザが足した乱数",
  },
  {
    passed: "No roll was changed",
    failed: "The record does not add up",
    sealed: "The rolls can be checked once the match is over",
    typed: "The server has rolled no dice",
    restored: "This room was restored from a backup. What was lost then may be the cause.",
    keptFirst: "This browser kept the commitment before the dice were rolled, and checked against that.",
    keptLate: (rolls) =>
      `${plural(rolls, "roll")} came before this browser kept the commitment. Check on a device that was there, too.`,
    notKept:
      "This browser kept no commitment during the match, so this shows only that the record agrees with itself. Check on a device that played, too.",
    proves: "What this proves",
    how: "When a room opens, the server picks a secret and publishes only its hash. Every roll follows from that secret and from random values that the players' browsers add. If the secret published at the end gives the same rolls, nobody chose or changed them afterwards.",
    cannot: "What it cannot",
    trust:
      "Whoever runs the server can read the secret, and so know the next rolls in advance. A host who also plays has to be trusted.",
    values: "The hash and the secret",
    commitment: "Commitment (SHA-256)",
    secret: "Secret",
    own: "The value that this browser added",
  },
);

export function DiceCheck() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const { room, log } = useVisit();
  const kept = useMemo(() => keptDice(thisBrowser, room), [room]);
  const verdict = useMemo(() => verifyRoom(RULE_SETS, log, kept), [log, kept]);
  const restored = room.threads.referee.some(
    (line) => line.type === "notice" && line.fact.type === "committed" && line.fact.cause === "restored",
  );
  const { commitment, secret, rolls } = room.dice;
  const late = rollsUnwitnessed(thisBrowser, room);
  const own = kept.findLast(({ value }) => value)?.value;
  const title = secret === null ? words.sealed : rolls > 0 ? words.passed : words.typed;
  return (
    <>
      {verdict.ok ? (
        <Notice tone={title === words.passed ? "success" : "info"}>
          <b>{title}</b>
          {describeVerified(verdict.value, language).map((finding) => (
            <p key={finding}>{finding}</p>
          ))}
          {late === 0 && verdict.value.checked > 0 && <p>{words.keptFirst}</p>}
        </Notice>
      ) : (
        <Notice tone="error">
          <b>{words.failed}</b>
          <p>{describeVerifyRefusal(verdict.refusal, language)}</p>
          {restored && <p>{words.restored}</p>}
        </Notice>
      )}
      {late > 0 && <Notice tone="warning">{kept.length > 0 ? words.keptLate(late) : words.notKept}</Notice>}
      <h3>{words.proves}</h3>
      <p className="muted">{words.how}</p>
      <h3>{words.cannot}</h3>
      <p className="muted">{words.trust}</p>
      <Fold title={words.values}>
        <CopyBlock label={words.commitment} text={commitment} />
        {secret && <CopyBlock label={words.secret} text={secret} />}
        {own && <CopyBlock label={words.own} text={own} />}
      </Fold>
    </>
  );
}
