import { Download } from "lucide-react";
import { useState } from "react";
import type { MatchTag } from "../../match/tag.ts";
import { bilingual } from "../../text/language.ts";
import { writeTag } from "../../text/script/tag.ts";
import { writeScript } from "../../text/script/write.ts";
import type { StorySource, TellingOptions } from "../../text/story/story.ts";
import { withRoleplay } from "../../text/story/with-roleplay.ts";
import { fileNameOf } from "../keepsake/file-name.ts";
import { StoryExports } from "../keepsake/StoryExports.tsx";
import { Button } from "../ui/Button.tsx";
import { download } from "../ui/download.ts";
import { useLanguage, useWords } from "../ui/language.ts";

const WORDS = bilingual(
  { script: "テキストログ", json: "全記録（JSON）" },
  { script: "Script (text)", json: "Whole record (JSON)" },
);

interface ExportsProps extends StorySource {
  readonly tag: MatchTag;
  /** What the JSON file holds, if not the match's record and tag. */
  json?(): unknown;
}

export function Exports({ match, tag, json = () => ({ ...match.record, ...tag }), ...beside }: ExportsProps) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [options, setOptions] = useState<TellingOptions>({});
  const name = fileNameOf(match, language);
  return (
    <div className="stack">
      <StoryExports source={{ match, tag, ...beside }} options={options} onOptions={setOptions} />
      <Button
        icon={Download}
        onClick={() =>
          download(
            `${name}.txt`,
            writeScript(withRoleplay({ match, ...beside }), language) + writeTag(tag),
            "text/plain",
          )
        }
      >
        {words.script}
      </Button>
      <Button icon={Download} onClick={() => download(`${name}.json`, JSON.stringify(json()), "application/json")}>
        {words.json}
      </Button>
    </div>
  );
}
