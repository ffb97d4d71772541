import { portraitsOf, withPortraits } from "../../../match/look.ts";
import { writeTag } from "../../script/tag.ts";
import { writeEffectiveScript, writeScript } from "../../script/write.ts";
import type { Story } from "../story.ts";
import { withRoleplay } from "../with-roleplay.ts";
import { STORY_WORDS } from "../words.ts";
import { type Album, picturesIn } from "./album.ts";
import { html, type Markup, unescapeHtml } from "./markup.ts";

// What lets a page be loaded as a match again: its script, and a tag that names its pictures in the album.

export function sourceFold({ match, posts, tag, language, withUndone }: Story, album: Album): Markup {
  const looks = tag.looks.map(
    (look) =>
      look &&
      withPortraits(
        look,
        portraitsOf(look).map((portrait) => ({ ...portrait, image: album.nameOf(portrait.image) })),
      ),
  );
  const script = (withUndone ? writeScript : writeEffectiveScript)(withRoleplay({ match, posts }), language);
  const summary = html`<summary>${STORY_WORDS[language].script}</summary>`;
  return html`<details class="fold script">${summary}<pre data-tag="${writeTag({ ...tag, looks })}">${script}</pre></details>`;
}

const SOURCE = /<pre data-tag="([^"]*)">([^<]*)<\/pre>/;
const RELEASED_SOURCE = /<\/summary><pre>([^<]*)<\/pre><\/details><\/main>/;
const NAMED_PICTURE = /^(# mogisen icon \S+ )(picture-\d+)/gm;

/** As an event's keepsake does. */
export const holdsSeveralMatches = (page: string): boolean => page.split("<pre data-tag=", 3).length > 2;

/** The script of a page that Mogisen wrote, and the text that holds its tag. */
export function matchInHtml(page: string): { readonly script: string; readonly tag: string } | undefined {
  const [, tag, script = RELEASED_SOURCE.exec(page)?.[1]] = SOURCE.exec(page) ?? [];
  if (script === undefined) return undefined;
  const pictures = picturesIn(page);
  return {
    script: unescapeHtml(script),
    tag: unescapeHtml(tag ?? script).replace(NAMED_PICTURE, (_, start, name) => start + (pictures.get(name) ?? name)),
  };
}
