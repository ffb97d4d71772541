import { expect, test } from "vitest";
import { clientOf } from "../../src/server/http/client.ts";

// At this length, a pattern that backtracks would outlast the test.
test.each(["1", "["])("a hop is found behind a long run of %s in X-Forwarded-For", (sign) => {
  const headers = { "x-forwarded-for": `${sign.repeat(500_000)}, 192.0.2.7:40001` };
  const request = {
    raw: { headers },
    get ip() {
      return headers["x-forwarded-for"].split(", ").at(-1);
    },
  };
  expect(clientOf(request)).toBe("192.0.2.7");
});
