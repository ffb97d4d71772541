import type { Language } from "../../language.ts";
import { Album } from "./album.ts";
import { html, type Markup } from "./markup.ts";
import { STYLE } from "./style.ts";

interface DocumentOptions {
  /** One that already holds the pictures of content written beforehand. */
  readonly album?: Album;
  /** Rules beside those for matches. */
  readonly style?: string;
}

/** One file that runs no script and fetches nothing. `fill` writes its content, and puts its pictures in the album. */
export function writeDocument(
  title: string,
  language: Language,
  fill: (album: Album) => Markup,
  { album = new Album(), style = "" }: DocumentOptions = {},
): string {
  const content = fill(album);
  return html`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${{ markup: `${STYLE}${style}\n${album.rules}\n` }}</style></head>
<body><main>${content}</main></body></html>
`.markup;
}
