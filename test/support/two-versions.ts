import { duel } from "../../src/games/duel/index.ts";

// One rule set in two versions. The first keeps its fighters under another key, has no `turnCap` setting, and
// misreads [9,9] as a miss. The second is the duel as it is.

const toFirst = ({ fighters, ...rest }) => ({ ...rest, duelists: fighters });
const toSecond = ({ duelists, ...rest }) => ({ ...rest, fighters: duelists });
const stepToFirst = ({ state, events }) => ({ state: toFirst(state), events });
const resultToFirst = (result) => (result.ok ? { ok: true, value: stepToFirst(result.value) } : result);
const withCap = (state) => toSecond({ ...state, settings: { ...state.settings, turnCap: null } });
const keepSettings = (before, { state, events }) => ({ state: { ...state, settings: before.settings }, events });

export const FIRST = {
  ...duel,
  version: 1,
  settingsSchema: duel.settingsSchema.transform(({ turnCap, ...settings }) => settings),
  start: (settings) => stepToFirst(duel.start(settings)),
  requests: (state) => duel.requests(toSecond(state)),
  choices: (state) => duel.choices(toSecond(state)),
  command: (state, fighter, command) => resultToFirst(duel.command(toSecond(state), fighter, command)),
  roll(state, request, dice) {
    const misread = request.kind === "attack" && String(dice) === "9,9" ? [1, 2] : dice;
    return stepToFirst(keepSettings(state, duel.roll(withCap(state), request, misread)));
  },
};

const doubleNine = {
  version: 2,
  change: { ja: "[9,9]は命中します。", en: "[9,9] hits." },
  altered: (event) => event.type === "attacked" && String(event.pair) === "9,9",
};

export const SECOND = { ...duel, version: 2, upgrade: toSecond, text: { ...duel.text, corrections: [doubleNine] } };
