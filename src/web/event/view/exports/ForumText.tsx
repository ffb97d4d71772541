import { useState } from "react";
import type { ClubEvent } from "../../../../event/event.ts";
import { writePairings, writeStandings } from "../../../../text/event/forum.ts";
import { programmeOf } from "../../../../text/event/programme.ts";
import { EVENT_WORDS } from "../../../../text/event/words.ts";
import { bilingual } from "../../../../text/language.ts";
import { CopyBlock } from "../../../ui/copy.tsx";
import { Select } from "../../../ui/fields.tsx";
import { dateAndTime } from "../../../ui/format.ts";
import { useLanguage, useWords } from "../../../ui/language.ts";

const WORDS = bilingual({ round: "どの回の組み合わせ", standings: "順位" }, { round: "Round", standings: "Standings" });

export function ForumText({ event, link }: { readonly event: ClubEvent; readonly link?: string }) {
  const [words, { pairings }, language] = [useWords(WORDS), useWords(EVENT_WORDS), useLanguage()];
  const rounds = programmeOf(event, language);
  const [chosen, setChosen] = useState((rounds.find(({ isOn }) => isOn) ?? rounds.at(-1))?.name ?? "");
  const round = rounds.find(({ name }) => name === chosen);
  const options = { language, link, writeTime: (time: number) => dateAndTime(time, language) };
  const standings = writeStandings(event, options);
  return (
    <>
      <Select
        label={words.round}
        value={chosen}
        options={rounds.map(({ name }) => ({ value: name, label: name }))}
        onChange={setChosen}
      />
      {round && <CopyBlock label={pairings} text={writePairings(event, round, options)} />}
      {standings && <CopyBlock label={words.standings} text={standings} />}
    </>
  );
}
