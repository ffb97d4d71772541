import type { Basis } from "../../analysis/duel/basis.ts";
import { caveats } from "../../text/analysis/words.ts";
import { useLanguage } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";

export function Caveats({ basis }: { readonly basis: Basis }) {
  return caveats(basis, useLanguage()).map((caveat) => (
    <Notice key={caveat} tone="warning">
      {caveat}
    </Notice>
  ));
}
