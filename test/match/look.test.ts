import { expect, test } from "vitest";
import { onPaper } from "../../src/match/colours.ts";
import { lookSchema } from "../../src/match/look.ts";

test("an icon must be an image by its first bytes as well as its label", () => {
  const icon = (type, bytes) => `data:image/${type};base64,${Buffer.from(bytes, "latin1").toString("base64")}`;
  const fits = (url) => lookSchema.safeParse({ colour: "#aabbcc", icon: url }).success;
  const images = [
    icon("png", "\x89PNG\r\n\x1a\n\0\0"),
    icon("jpeg", "\xff\xd8\xff\xe0"),
    icon("webp", "RIFF\xf0\0\0\0WEBP"),
  ];
  const others = [icon("svg+xml", "<svg/>"), icon("png", "<script>"), "https://example.com/a.png", `${images[0]}"><b>`];
  expect([images.filter(fits), others.filter(fits)]).toEqual([images, []]);
});

test("only a pale colour is darkened for paper", () =>
  expect(["#ffffff", "#000000", "#2f62c4"].map(onPaper)).toEqual(["#8f8f8f", "#000000", "#2f62c4"]));
