import { Copy, Play, RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { stateAt } from "../../../match/moments.ts";
import { bilingual } from "../../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { BottomBar } from "../../ui/Page.tsx";
import styles from "./Arrival.module.css";
import { Entries } from "./Entries.tsx";
import type { Arrival } from "./use-arrival.ts";

const WORDS = bilingual(
  {
    titles: {
      same: "この対戦は保存済みです",
      continues: "保存してある対戦の続きです",
      older: "この端末の記録のほうが新しいです",
      diverged: "この端末の記録と食い違っています",
    },
    same: "届いた記録は、この端末にあるものと同じです。",
    older: "届いたのは、同じ対戦の古い記録です。",
    from: (turn: number) => (turn > 0 ? `第${turn}ターンから違います。` : "対戦のはじめから違います。"),
    choose: "どちらで続けるか選んでください。迷ったら、両方残せます。",
    otherTerms: "対戦者かルールの設定が違うため、1つにはまとめられません。",
    unplayable: "届いた記録は、この端末の記録の続きにはつながりません。",
    added: "新しく届いた分",
    withdrawn: "届いた記録で取り消し・書き直しされた分",
    ahead: "この端末にだけある分",
    undoneHere: "この端末で取り消し・書き直しした分",
    here: "この端末の記録",
    there: "届いた記録",
    nothing: "この先はありません。",
    keepMine: "この端末の記録で続ける",
    takeTheirs: "届いた記録で続ける",
    stays: "届いた記録で続けても、この端末で進めた分は「巻き戻した分」としてログに残ります。",
    open: "保存してある対戦を開く",
    update: "更新して続ける",
    keepBoth: "両方残す",
    separately: "別の対戦として保存する",
  },
  {
    titles: {
      same: "This match is already saved",
      continues: "This continues a saved match",
      older: "This device has a newer record",
      diverged: "This differs from the record on this device",
    },
    same: "What has arrived is the same as what is saved here.",
    older: "What has arrived is an older record of the same match.",
    from: (turn) => (turn > 0 ? `They part in turn ${turn}. ` : "They part at the opening. "),
    choose: "Choose the one to play on. If in doubt, keep both.",
    otherTerms: "The fighters or the settings differ, so the two cannot be made one.",
    unplayable: "The moves that have arrived cannot be played on from this device's record.",
    added: "New",
    withdrawn: "Undone or rewritten in what has arrived",
    ahead: "Only on this device",
    undoneHere: "Undone or rewritten on this device",
    here: "On this device",
    there: "What has arrived",
    nothing: "Nothing further.",
    keepMine: "Play on from this device's",
    takeTheirs: "Play on from what has arrived",
    stays: "If you take what has arrived, this device's moves stay in the log, as undone.",
    open: "Open the saved match",
    update: "Update it and carry on",
    keepBoth: "Keep both",
    separately: "Save as a separate match",
  },
);

type SavedCopy = NonNullable<Arrival["copy"]>;

const Side = ({ title, children }: { readonly title: string; readonly children: ReactNode }) => (
  <section className={styles.side} aria-label={title}>
    <h3>{title}</h3>
    {children}
  </section>
);

function partingTurn({ saved, comparison }: SavedCopy, { arrived }: Arrival): number {
  const turns = [
    ...comparison.onlySaved.slice(0, 1).map((index) => stateAt(saved.session.match, index).turn),
    ...comparison.onlyArrived.slice(0, 1).map((index) => stateAt(arrived.match, index).turn),
  ];
  return Math.min(...turns);
}

function Diverged({ arrival, copy }: { readonly arrival: Arrival; readonly copy: SavedCopy }) {
  const words = useWords(WORDS);
  const { sameTerms, onlySaved, onlyArrived, updated } = copy.comparison;
  const nothing = <p className="muted">{words.nothing}</p>;
  return (
    <>
      <Notice tone="warning">
        {sameTerms
          ? words.from(partingTurn(copy, arrival)) + (updated ? words.choose : words.unplayable)
          : words.otherTerms}
      </Notice>
      <div className={styles.sides}>
        <Side title={words.here}>
          {onlySaved.length > 0 ? <Entries of={copy.saved.session} entries={onlySaved} /> : nothing}
          <Button onClick={arrival.openSaved}>{words.keepMine}</Button>
        </Side>
        <Side title={words.there}>
          {onlyArrived.length > 0 ? <Entries of={arrival.arrived} entries={onlyArrived} /> : nothing}
          {updated && <Button onClick={arrival.update}>{words.takeTheirs}</Button>}
        </Side>
      </div>
      {updated && <p className="muted">{words.stays}</p>}
    </>
  );
}

function InStep({ arrival, copy: { saved, comparison } }: { readonly arrival: Arrival; readonly copy: SavedCopy }) {
  const words = useWords(WORDS);
  const { relation, onlySaved, onlyArrived, updated } = comparison;
  const isOlder = relation === "older";
  return (
    <>
      {relation === "same" && <p>{words.same}</p>}
      {isOlder && <Notice tone="warning">{words.older}</Notice>}
      {relation !== "same" && (
        <div className={styles.sides}>
          {onlySaved.length > 0 && (
            <Side title={isOlder ? words.ahead : words.withdrawn}>
              <Entries of={saved.session} entries={onlySaved} />
            </Side>
          )}
          {onlyArrived.length > 0 && (
            <Side title={isOlder ? words.undoneHere : words.added}>
              <Entries of={arrival.arrived} entries={onlyArrived} />
              {isOlder && updated && <Button onClick={arrival.update}>{words.takeTheirs}</Button>}
            </Side>
          )}
        </div>
      )}
      <Button variant="quiet" size="small" icon={Copy} onClick={arrival.saveSeparately}>
        {words.separately}
      </Button>
    </>
  );
}

/** Says how what has arrived stands to the saved copy, if there is one. */
export function ArrivalCard({ arrival }: { readonly arrival: Arrival | undefined }) {
  const words = useWords(WORDS);
  if (!arrival?.copy) return null;
  const { copy } = arrival;
  const { relation } = copy.comparison;
  return (
    <section className="card stack">
      <h2>{words.titles[relation]}</h2>
      {relation === "diverged" ? <Diverged arrival={arrival} copy={copy} /> : <InStep arrival={arrival} copy={copy} />}
    </section>
  );
}

/** The one way on that loses nothing. `save` is its label for a match that is new to this device. */
export function ArrivalBar({ arrival, save }: { readonly arrival: Arrival | undefined; readonly save: string }) {
  const words = useWords(WORDS);
  const ways = {
    new: { label: save, icon: Play, act: arrival?.saveSeparately },
    same: { label: words.open, icon: Play, act: arrival?.update },
    continues: { label: words.update, icon: RefreshCw, act: arrival?.update },
    older: { label: words.open, icon: Play, act: arrival?.openSaved },
    diverged: { label: words.keepBoth, icon: Copy, act: arrival?.saveSeparately },
  };
  const { label, icon, act } = ways[arrival?.copy?.comparison.relation ?? "new"];
  return (
    <BottomBar>
      <Button variant="primary" icon={icon} disabled={!act} onClick={act}>
        {label}
      </Button>
    </BottomBar>
  );
}
