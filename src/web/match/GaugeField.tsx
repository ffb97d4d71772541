import { useState } from "react";
import { MAX_SHIFT, shifted } from "../../rules/adjust.ts";
import type { Gauge } from "../../rules/rule-set.ts";
import { bilingual } from "../../text/language.ts";
import { readInteger, Segmented, TextField } from "../ui/fields.tsx";
import { useWords } from "../ui/language.ts";

const WAYS = ["less", "more", "set"] as const;
type Way = (typeof WAYS)[number];

const WORDS = bilingual(
  {
    way: "直し方",
    ways: { less: "減らす", more: "増やす", set: "値を指定" },
    amounts: { less: "減らす量", more: "増やす量", set: "変更後の値" },
    now: (value: number) => `今は${value}です。`,
    becomes: (from: number, to: number) => `${from}から${to}になります。`,
    notWhole: "整数を入れてください",
    tooLarge: (max: number) => `${max}以下にしてください`,
  },
  {
    way: "How",
    ways: { less: "Lower", more: "Raise", set: "Set" },
    amounts: { less: "Lower it by", more: "Raise it by", set: "Set it to" },
    now: (value) => `It is now ${value}.`,
    becomes: (from, to) => `It goes from ${from} to ${to}.`,
    notWhole: "Enter a whole number",
    tooLarge: (max) => `Enter ${max} or less`,
  },
);

const TYPED_SIGN = /^\s*(?:([-−ー‐–－])|[+＋])\s*/;

interface GaugeFieldProps {
  readonly gauge: Gauge;
  /** Undefined while nothing would change. */
  onChange(by: number | undefined): void;
}

/**
 * A phone's number pad has no minus, so the sign is a choice. A value that is set is reported as a change too,
 * which still holds after an earlier die is corrected.
 */
export function GaugeField({ gauge, onChange }: GaugeFieldProps) {
  const words = useWords(WORDS);
  const [{ way, text }, setEntry] = useState({ way: "less" as Way, text: "" });
  const errorOf = (way: Way, text: string) => {
    const [amount, max] = [readInteger(text), way === "set" ? gauge.max : MAX_SHIFT];
    if (text.trim() === "") return undefined;
    return amount >= 0 ? (amount > max ? words.tooLarge(max) : undefined) : words.notWhole;
  };
  const changeOf = (way: Way, text: string) => {
    const amount = readInteger(text);
    const by = { less: -amount, more: amount, set: amount - gauge.value }[way];
    return (!errorOf(way, text) && by) || undefined;
  };
  const enter = (way: Way, text: string) => {
    setEntry({ way, text });
    onChange(changeOf(way, text));
  };
  const type = (typed: string) => {
    const sign = TYPED_SIGN.exec(typed);
    enter(sign ? (sign[1] ? "less" : "more") : way, typed.replace(TYPED_SIGN, ""));
  };
  const [error, by] = [errorOf(way, text), changeOf(way, text)];
  return (
    <>
      <Segmented
        label={words.way}
        options={WAYS.map((value) => ({ value, label: words.ways[value] }))}
        value={way}
        onChange={(chosen) => enter(chosen, text)}
      />
      <TextField
        ref={(input) => input?.setCustomValidity(error ?? "")}
        label={words.amounts[way]}
        hint={by ? words.becomes(gauge.value, shifted(gauge, by)) : words.now(gauge.value)}
        error={error}
        inputMode="numeric"
        value={text}
        onChange={type}
      />
    </>
  );
}
