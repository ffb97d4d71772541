import { useMemo } from "react";
import type { EventEntry } from "../../../event/entries.ts";
import { checkLots } from "../../../event/verify.ts";
import { itemAt } from "../../../rules/result.ts";
import { bilingual, listed } from "../../../text/language.ts";
import { dateAndTime } from "../../ui/format.ts";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { Fold } from "../../ui/Page.tsx";

const WORDS = bilingual(
  {
    passed: (count: number) => `抽選とダイス勝負（${count}回）を計算し直しました。どれも記録と合っています。`,
    failed: (times: string) => `抽選やダイス勝負に、計算と合わないものがあります（${times}）。`,
    proves: "この検証で分かること",
    how: "抽選の前に、秘密の値のハッシュが記録に載ります。結果は、その値と、申し込んだ人のブラウザが足した乱数から決まります。あとで公開された値で計算し直して合えば、結果はそのハッシュどおりです。",
    cannot:
      "確かめられるのは、記録の中で辻褄が合っていることまでです。秘密の値を持つ人（サーバーの管理者。サーバーなしの大会では主催者）は、結果を先に知ることができます。抽選をやり直した場合は、そのすべてが記録に残ります。",
  },
  {
    passed: (count) => `The lots and deciding rolls (${count}) were worked out again, and each agrees with the log.`,
    failed: (times) => `Some lots or deciding rolls do not follow from their secret (${times}).`,
    proves: "What this proves",
    how: "Before each draw, the log holds the hash of a secret. The outcome follows from that secret and from random values that the entrants' browsers added. If the secret published afterwards gives the same outcome, it is the one that the hash promised.",
    cannot:
      "This shows only that the log agrees with itself. Whoever holds the secret (the server's host, or the organiser of an event with no server) can know an outcome in advance. If lots are drawn again, every draw stays in the log.",
  },
);

export function LotsCheck({ entries }: { readonly entries: readonly EventEntry[] }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const checks = useMemo(() => checkLots(entries), [entries]);
  if (checks.length === 0) return null;
  const unfair = checks.flatMap(({ entry, fair }) => (fair ? [] : dateAndTime(itemAt(entries, entry).at, language)));
  return (
    <div>
      {unfair.length > 0 ? (
        <Notice tone="error">{words.failed(listed(unfair, language))}</Notice>
      ) : (
        <Notice tone="success">{words.passed(checks.length)}</Notice>
      )}
      <Fold title={words.proves}>
        <p className="muted">{words.how}</p>
        <p className="muted">{words.cannot}</p>
      </Fold>
    </div>
  );
}
