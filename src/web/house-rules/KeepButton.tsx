import { Save } from "lucide-react";
import { useState } from "react";
import type { HouseRule } from "../../text/house-rule.ts";
import { Button } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { useKeptRules } from "./kept.ts";
import { KEEPING } from "./words.ts";

/** For a rule that someone else sent. */
export function KeepButton({ rule }: { readonly rule: HouseRule }) {
  const words = useWords(KEEPING);
  const kept = useKeptRules(rule.rules.id);
  const [failed, setFailed] = useState(false);
  const copy = kept.copyOf(rule);
  return (
    <div className="stack" aria-live="polite">
      {failed ? (
        <Notice tone="error">{words.notKept}</Notice>
      ) : copy ? (
        <Notice tone="success">{words.kept(copy.name)}</Notice>
      ) : (
        <Button icon={Save} onClick={() => setFailed(!kept.takeIn(rule))}>
          {words.keep}
        </Button>
      )}
    </div>
  );
}
