// Runs a knockout of six duellists with a match for third place, and prints the event's summary.
//   node examples/event.mjs http://localhost:8080
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

const [server] = process.argv.slice(2);
if (!server) {
  console.error("Usage: node examples/event.mjs URL");
  process.exit(2);
}

const NAMES = ["アオイ", "レン", "ミオ", "ソラ", "カイ", "ユズ"];
const randomHex = () => randomBytes(16).toString("hex");

async function call(path, token, body, headers = {}) {
  // The id makes a request safe to send again.
  const json = body && JSON.stringify({ id: randomHex(), ...body });
  for (;;) {
    const response = await fetch(new URL(`/api${path}`, server), {
      method: json ? "POST" : "GET",
      headers: {
        ...(json && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: json,
    });
    const answer = await response.json();
    if (response.ok) return answer;
    // A match's room is made a moment after the event lists it.
    if (answer.error.code === "no-such-room") await sleep(50);
    else if (answer.error.code === "too-many-requests") await sleep(answer.error.seconds * 1000);
    else throw new Error(`${path}: ${answer.error.message}`);
  }
}

/** Both sides accept, and then only attack. The server rolls the dice. */
async function play(room, tokens) {
  const act = (seat, action) => call(`/rooms/${room}/actions`, tokens[seat], { action, value: randomHex() });
  const { revision } = await call(`/rooms/${room}`);
  for (const seat of tokens.keys()) await act(seat, { type: "accept", revision });
  for (;;) {
    const [request] = (await call(`/rooms/${room}`)).requests;
    if (!request) return;
    const command = request.kind === "ability" ? { type: "ability", ability: "SPD" } : { type: "attack" };
    await act(request.fighter, { type: "command", request: request.id, command });
  }
}

const organiser = randomHex();
const { event, invite } = await call("/events", organiser, {
  terms: {
    name: "六人の勝ち抜き戦",
    rules: "duel",
    match: {
      settings: {
        fighters: [
          { name: "A", hp: 12 },
          { name: "B", hp: 12 },
        ],
      },
    },
    format: { type: "knockout", thirdPlace: true },
    draw: "roll",
  },
});
const organise = (action) => call(`/events/${event}/actions`, organiser, { action });

const tokens = new Map();
for (const name of NAMES) {
  const token = randomHex();
  const signUp = { fighter: { name }, value: randomHex() };
  const { entrant } = await call(`/events/${event}/sign-up`, token, signUp, { "mogisen-invite": invite });
  tokens.set(entrant, token);
}
await organise({ type: "admit", entrants: [...tokens.keys()] });
await organise({ type: "draw-lots" });
await organise({ type: "start" });

const played = new Set();
let summary = await call(`/events/${event}`);
while (summary.phase !== "finished") {
  const next = summary.matches.find(({ match }) => !played.has(match));
  if (next) {
    played.add(next.match);
    await play(
      next.room,
      next.sides.map(({ entrant }) => tokens.get(entrant)),
    );
  } else await sleep(50);
  summary = await call(`/events/${event}`);
}
console.log(JSON.stringify(summary, null, 2));
