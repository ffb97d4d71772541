import { nameKey } from "../../rules/names.ts";
import { accept, itemAt, type Result, refuse } from "../../rules/result.ts";
import type { EventActionOf } from "../actions.ts";
import { type Entrant, type EntrantId, entrantOf, ORGANISER, reissuesOf } from "../event.ts";
import { MAX_CHARACTER_CHANGES, MAX_FIGHTER_LENGTH, MAX_REISSUES, MAX_SIGN_UPS } from "../limits.ts";
import { drawLots } from "../lots.ts";
import { termsBetween } from "../match-terms.ts";
import { fewestEntrants, planFor } from "../plan.ts";
import type { EventObjection } from "../refusals.ts";
import { scheduleOf } from "../schedule.ts";
import type { Character } from "../terms.ts";
import type { EventDraft } from "./draft.ts";

/** Someone who has left gives up their name, unless the bracket still shows it. */
const holdsName = ({ event }: EventDraft, { id, status }: Entrant): boolean =>
  status === "waiting" || event.seeds.includes(id);

/** The character as the rule set reads it, if it can play under the event's rules. */
function checkedCharacter(
  draft: EventDraft,
  { fighter, look }: Character,
  self?: EntrantId,
): Result<Character, NonNullable<EventObjection>> {
  const { terms, entrants } = draft.event;
  const rules = draft.context.ruleSets.find(({ id }) => id === terms.rules);
  if (!rules) return refuse({ code: "unknown-rules", rules: terms.rules });
  const opponent = {
    ...itemAt(terms.match.settings.fighters, 1),
    name: nameKey(String(fighter.name)) === "-" ? "+" : "-",
  };
  const parsed = rules.settingsSchema.safeParse(termsBetween(terms, [fighter, opponent]).settings);
  if (!parsed.success) return refuse({ code: "bad-settings", issues: parsed.error.issues });
  const read = itemAt(parsed.data.fighters, 0);
  if (JSON.stringify(read).length > MAX_FIGHTER_LENGTH)
    return refuse({ code: "character-too-large", limit: MAX_FIGHTER_LENGTH });
  const isTaken = (other: Entrant) =>
    other.id !== self && holdsName(draft, other) && nameKey(other.fighter.name) === nameKey(read.name);
  return entrants.some(isTaken)
    ? refuse({ code: "name-taken", name: read.name })
    : accept({ fighter: read, ...(look && { look }) });
}

/** After the start, and once the places are taken, a newcomer waits as a reserve. `value` is null for one whom the organiser adds. */
export function signUp(draft: EventDraft, brought: Character, value: string | null, organises = false): EventObjection {
  const { entrants, terms, plan, seeds } = draft.event;
  if (entrants.length >= MAX_SIGN_UPS) return { code: "too-many-sign-ups", limit: MAX_SIGN_UPS };
  const character = checkedCharacter(draft, brought);
  if (!character.ok) return character.refusal;
  const entrant = entrants.length + 1;
  draft.add({ type: "signed-up", entrant, character: character.value, value, ...(organises && { organises }) });
  const isLetIn = !plan && seeds.length < terms.capacity && (value === null || organises || terms.admission === "open");
  return isLetIn ? draft.add({ type: "admitted", entrant }) : undefined;
}

function requireStatus({ event }: EventDraft, id: EntrantId, ...allowed: Entrant["status"][]): EventObjection {
  const entrant = event.entrants[id - 1];
  if (!entrant) return { code: "no-such-entrant", entrant: id };
  if (allowed.includes(entrant.status)) return undefined;
  return {
    code: allowed.includes("admitted") ? "entrant-not-playing" : "entrant-not-waiting",
    name: entrant.fighter.name,
  };
}

export const requirePreparing = ({ event }: EventDraft): EventObjection =>
  event.plan ? { code: "event-started" } : undefined;

/** A reserve can still be changed or removed after the start. */
const requireUnplayed = (draft: EventDraft, entrant: EntrantId): EventObjection =>
  requireStatus(draft, entrant, "waiting", "admitted") ??
  (draft.event.seeds.includes(entrant) ? requirePreparing(draft) : undefined);

export function setCharacter(
  draft: EventDraft,
  { entrant, fighter, look }: EventActionOf<"set-character">,
): EventObjection {
  const objection = requireUnplayed(draft, entrant);
  if (objection) return objection;
  if (entrantOf(draft.event, entrant).changes >= MAX_CHARACTER_CHANGES)
    return { code: "too-many-changes", limit: MAX_CHARACTER_CHANGES };
  const character = checkedCharacter(draft, { fighter, look }, entrant);
  return character.ok ? draft.add({ type: "character-set", entrant, character: character.value }) : character.refusal;
}

export const remove = (draft: EventDraft, entrant: EntrantId): EventObjection =>
  requireUnplayed(draft, entrant) ?? draft.add({ type: "removed", entrant });

export function admit(draft: EventDraft, entrants: readonly EntrantId[]): EventObjection {
  for (const entrant of entrants) {
    const { seeds, terms } = draft.event;
    const objection = requirePreparing(draft) ?? requireStatus(draft, entrant, "waiting");
    if (objection) return objection;
    if (seeds.length >= terms.capacity) return { code: "no-places-left", limit: terms.capacity };
    draft.add({ type: "admitted", entrant });
  }
}

export function seed(draft: EventDraft, order: EntrantId[]): EventObjection {
  const { seeds } = draft.event;
  const isWhole = order.length === seeds.length && seeds.every((entrant) => order.includes(entrant));
  return requirePreparing(draft) ?? (isWhole ? draft.add({ type: "seeded", order }) : { code: "bad-seeding" });
}

export const seedByLot = (draft: EventDraft): EventObjection =>
  requirePreparing(draft) ??
  draft.roll((secret, mix) => ({ type: "seeded", order: drawLots(secret, mix, draft.event.seeds), secret }));

export function start(draft: EventDraft): EventObjection {
  const { seeds, terms } = draft.event;
  const needed = fewestEntrants(terms.format);
  if (seeds.length < needed) return { code: "too-few-entrants", needed };
  return requirePreparing(draft) ?? draft.add({ type: "started", plan: planFor(terms.format, seeds.length) });
}

/** The final places are changed only by correcting a result. */
const requireUnfinished = ({ event }: EventDraft): EventObjection =>
  scheduleOf(event).finished ? { code: "event-over" } : undefined;

export const withdraw = (draft: EventDraft, entrant: EntrantId): EventObjection =>
  requireStatus(draft, entrant, "waiting", "admitted") ??
  requireUnfinished(draft) ??
  draft.add({ type: "withdrew", entrant });

/** The place's finished matches stand, and those under way are played afresh. */
export function substitute(draft: EventDraft, { entrant, by }: EventActionOf<"substitute">): EventObjection {
  const objection =
    requireStatus(draft, entrant, "admitted", "withdrawn") ??
    requireStatus(draft, by, "waiting") ??
    requireUnfinished(draft);
  if (objection) return objection;
  if (!draft.event.seeds.includes(entrant))
    return { code: "entrant-not-playing", name: entrantOf(draft.event, entrant).fighter.name };
  draft.add({ type: "substituted", entrant, by });
  for (const { id, entrants, result, voided } of draft.event.matches) {
    if (!voided && !result && entrants.includes(entrant)) draft.add({ type: "voided", match: id, cause: "substitute" });
  }
}

/** It also gives a first link to an entrant whom the organiser added. The token is the keeper's to store. */
export function reissue(draft: EventDraft, entrant: EntrantId): EventObjection {
  const objection =
    entrant !== ORGANISER && requireStatus(draft, entrant, "waiting", "admitted", "withdrawn", "replaced");
  if (objection) return objection;
  return reissuesOf(draft.event, entrant) < MAX_REISSUES
    ? draft.add({ type: "reissued", entrant })
    : { code: "too-many-changes", limit: MAX_REISSUES };
}
