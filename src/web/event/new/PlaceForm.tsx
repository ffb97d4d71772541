import { MAX_ENTRANTS } from "../../../event/limits.ts";
import { bilingual } from "../../../text/language.ts";
import { Checkbox, NumberField, Segmented } from "../../ui/fields.tsx";
import { useWords } from "../../ui/language.ts";
import { Fold } from "../../ui/Page.tsx";
import type { Place } from "./draft.ts";
import type { DraftFormProps } from "./FormatForm.tsx";

const WORDS = bilingual(
  {
    venue: "試合の場所",
    venues: { rooms: "対戦部屋", forum: "掲示板" },
    about: {
      rooms: "試合ごとに部屋ができ、結果は自動で反映されます。一部の試合を掲示板で行うこともできます。",
      forum: "試合は掲示板で行い、主催者が結果を入力します。",
    },
    device: "サーバーを使わず、この端末だけで管理する",
    deviceAbout: "参加者は主催者が名前で登録します。組み合わせや順位は、文面や画像にして掲示板に貼れます。",
    onlyDevice: "試合は掲示板で行い、この端末で管理します。",
    entry: (admission: string, capacity: number) => `受付：${admission}・定員${capacity}人`,
    admission: "申し込みがあったら",
    admissions: { approval: "主催者が承認", open: "先着順" },
    capacity: "定員",
    reserves: "定員を超えた人は、補欠になります。",
  },
  {
    venue: "Matches are played",
    venues: { rooms: "In rooms", forum: "In the forum" },
    about: {
      rooms: "Each match gets a room, whose result counts by itself. Any match can still be played in the forum.",
      forum: "The organiser enters each result.",
    },
    device: "Keep it on this device, with no server",
    deviceAbout: "You add the entrants by name. Pairings and standings go to the forum as text or a picture.",
    onlyDevice: "Matches are played in the forum, and this device keeps the event. ",
    entry: (admission, capacity) => `Sign-up: ${admission}, ${capacity} places`,
    admission: "Who gets in",
    admissions: { approval: "By approval", open: "First come" },
    capacity: "Places",
    reserves: "Anyone beyond that waits as a reserve.",
  },
);

export function PlaceForm({ draft: { place, admission, capacity }, onChange }: DraftFormProps) {
  const words = useWords(WORDS);
  if (!HAS_ROOMS) return <p className="muted">{words.onlyDevice + words.deviceAbout}</p>;
  const venue: Exclude<Place, "device"> = place === "rooms" ? place : "forum";
  return (
    <>
      <Segmented
        label={words.venue}
        hint={words.about[venue]}
        options={(["rooms", "forum"] as const).map((value) => ({ value, label: words.venues[value] }))}
        value={venue}
        onChange={(chosen) => onChange({ place: chosen })}
      />
      {venue === "forum" && (
        <Checkbox
          label={words.device}
          hint={words.deviceAbout}
          value={place === "device"}
          onChange={(here) => onChange(here ? { place: "device", capacity: MAX_ENTRANTS } : { place: "forum" })}
        />
      )}
      {place !== "device" && (
        <Fold title={words.entry(words.admissions[admission], capacity)}>
          <Segmented
            label={words.admission}
            options={(["approval", "open"] as const).map((value) => ({ value, label: words.admissions[value] }))}
            value={admission}
            onChange={(chosen) => onChange({ admission: chosen })}
          />
          <NumberField
            label={words.capacity}
            hint={words.reserves}
            min={2}
            max={MAX_ENTRANTS}
            value={capacity}
            onChange={(count) => onChange({ capacity: count })}
          />
        </Fold>
      )}
    </>
  );
}
