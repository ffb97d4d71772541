import { useMemo } from "react";
import { useLocation } from "wouter";
import { RULE_SETS } from "../../games/index.ts";
import { bilingual } from "../../text/language.ts";
import { unpackLink } from "../../text/link.ts";
import { NotFound } from "../app/NotFound.tsx";
import { MatchLayout } from "../match/MatchLayout.tsx";
import { stillTable } from "../match/table.ts";
import { ReadingTabs } from "../story/ReadingTabs.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { ArrivalBar, ArrivalCard } from "./arrival/Arrival.tsx";
import { useArrival } from "./arrival/use-arrival.ts";

const WORDS = bilingual(
  {
    title: "リンクで届いた対戦",
    about: "リンクに入っていた行動と出目を、この端末で判定し直しました。",
    carryOn: "この端末に保存して続ける",
  },
  {
    title: "A match from a link",
    about: "This device refereed it afresh, from the declarations and dice in the link.",
    carryOn: "Save it here and carry on",
  },
);

export default function LinkPage() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [location, navigate] = useLocation();
  const linked = useMemo(() => unpackLink(RULE_SETS, location.slice("/link/".length)), [location]);
  const arrived = useMemo(() => (linked.ok ? { match: linked.value.match, ...linked.value.tag } : undefined), [linked]);
  const arrival = useArrival(arrived, (address) => navigate(address, { replace: true }));
  if (!linked.ok) return <NotFound why={linked.refusal.message[language]} />;
  const { match, tag, notices } = linked.value;
  const table = stillTable(match, tag.looks);
  return (
    <Page title={words.title} hideTitle wide>
      {!arrival?.copy && <Notice>{words.about}</Notice>}
      {notices.map(({ message }) => (
        <Notice key={message.en} tone="warning">
          {message[language]}
        </Notice>
      ))}
      <ArrivalCard arrival={arrival} />
      <MatchLayout table={table}>
        <div className="card">
          <ReadingTabs table={table} />
        </div>
      </MatchLayout>
      <ArrivalBar arrival={arrival} save={words.carryOn} />
    </Page>
  );
}
