import type { VerifiedEvent } from "../../event/verify.ts";
import { bilingual, type Language, plural } from "../language.ts";

const FINDINGS = bilingual(
  {
    checked: (count: number) => `抽選と決着のダイス${count}回はすべて、事前に示されたハッシュと一致しました。`,
    none: "この大会では、抽選も決着のダイスも行われていません。",
    replaced: (count: number) =>
      `ハッシュが使われないまま${count}回作り直されています。バックアップから戻すとこうなります。`,
    rooms: "各試合のダイスは、その部屋から書き出したファイルで確かめてください。",
  },
  {
    checked: (count) => `Checked the lots and deciding rolls, ${count} in all, against their commitments: all match.`,
    none: "This event has drawn no lots and made no deciding roll.",
    replaced: (count) => `An unused commitment was replaced ${plural(count, "time")}, as a restore does.`,
    rooms: "To check a match's dice, verify its room's export.",
  },
);

/** What was and was not checked, a sentence each. */
export function describeVerifiedEvent({ event, checked, replaced }: VerifiedEvent, language: Language): string[] {
  const findings = FINDINGS[language];
  return [
    checked > 0 ? findings.checked(checked) : findings.none,
    ...(replaced > 0 ? [findings.replaced(replaced)] : []),
    ...(event.matches.some(({ room }) => room) ? [findings.rooms] : []),
  ];
}
