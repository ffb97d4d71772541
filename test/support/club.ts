import { AOI, REN } from "./portraits.ts";
import { randomHex, until, Visitor } from "./rooms.ts";

const usual = ({ portraits: _, ...look }) => look;
const LOOKS = [usual(AOI), usual(REN)];

/** A started event on a server, for a page to show. The first two entrants have portraits. */
export async function clubEvent(url, names, terms = {}) {
  async function send(path, token, body, headers) {
    const response = await fetch(`${url}/api/events${path}`, {
      headers: { authorization: `Bearer ${token}`, ...(body && { "content-type": "application/json" }), ...headers },
      ...(body && { method: "POST", body: JSON.stringify({ id: randomHex(), ...body }) }),
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }
  const [organiser, tokens] = [randomHex(), names.map(randomHex)];
  const { event, invite } = await send("", organiser, {
    terms: {
      name: "紅葉杯",
      rules: "duel",
      match: { settings: { fighters: [{ name: "A" }, { name: "B" }] } },
      format: { type: "knockout", thirdPlace: true },
      admission: "open",
      ...terms,
    },
  });
  for (const [at, name] of names.entries()) {
    const character = { fighter: { name }, look: LOOKS[at], value: randomHex() };
    await send(`/${event}/sign-up`, tokens[at], character, { "mogisen-invite": invite });
  }
  const act = (action) => send(`/${event}/actions`, organiser, { action });
  const open = async () => (await send(`/${event}`, organiser)).matches.filter(({ result }) => !result);
  await act({ type: "start" });
  return {
    address: `${url}/#/event/${event}`,
    organiser,
    tokens,
    act,
    open,
    /** The first open match is played in its room, where the second side says `words` and concedes. */
    async playInRoom(words) {
      const [{ match, room, sides }] = await open();
      const players = sides.map(({ entrant }) => new Visitor(url, room, tokens[entrant - 1]));
      await until(async () => (await players[0].send("GET", "")).status === 200);
      for (const player of players) await player.accept();
      await players[1].act({ type: "post", thread: "roleplay", seat: 1, text: words });
      await players[1].act({ type: "concede", seat: 1 });
      await until(async () => (await open()).every((each) => each.match !== match));
    },
    /** The first side wins each of the next matches, in the forum. */
    async enterResults(count = Infinity, more = {}) {
      for (let [next] = await open(); next && count-- > 0; [next] = await open()) {
        await act({ type: "result", match: next.match, score: "first", cause: "forum", ...more });
      }
    },
  };
}
