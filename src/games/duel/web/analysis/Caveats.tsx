import { useLanguage } from "../../../../web/ui/language.ts";
import { Notice } from "../../../../web/ui/Notice.tsx";
import type { Basis } from "../../analysis/basis.ts";
import { caveats } from "../../text/analysis/words.ts";

export function Caveats({ basis }: { readonly basis: Basis }) {
  return caveats(basis, useLanguage()).map((caveat) => (
    <Notice key={caveat} tone="warning">
      {caveat}
    </Notice>
  ));
}
