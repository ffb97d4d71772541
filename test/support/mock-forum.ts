import Fastify from "fastify";
import { onTestFinished } from "vitest";
import { seededRandom } from "../../src/dice/random.ts";

const escaped = (text) => text.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const asText = ({ name, text, die }) => `${name} 2026年3月23日\n${text}\n${die}`;

/** A thread on loopback that gives every post a die from 00 to 99, which nobody sees until the post is up. */
export async function startForum(seed) {
  const random = seededRandom(seed);
  const posts = [];
  const add = (name, text) => {
    posts.push({ name, text: text.replaceAll("\r", ""), die: String(random(100)).padStart(2, "0") });
    return posts.at(-1).die;
  };
  const app = Fastify({ forceCloseConnections: true });
  app.get("/", ({ query }, reply) => {
    if (query.text) add(query.name, query.text);
    const shown = posts.map((post) => `<article style="white-space: pre-wrap">${escaped(asText(post))}</article>`);
    const form = '<form><input name="name"><textarea name="text"></textarea><button>投稿</button></form>';
    return reply.type("text/html; charset=utf-8").send(`${form}${shown.join("<hr>")}`);
  });
  const url = await app.listen({ port: 0, host: "127.0.0.1" });
  onTestFinished(() => app.close());
  return { url, posts, add, thread: () => posts.map(asText).join("\n\n") };
}

/** The forum in another tab of a player's browser. */
export async function visitForum(page, { url }, name) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  const latest = () => tab.locator("article").last().innerText();
  return {
    /** Gives the die that the post got. */
    async post(text) {
      await tab.locator("input").fill(name);
      await tab.locator("textarea").fill(text);
      await Promise.all([tab.waitForEvent("load"), tab.locator("button").click()]);
      return (await latest()).slice(-2);
    },
    async readLatest() {
      await tab.goto(url);
      return latest();
    },
  };
}
