import { initialOf, inkOn, onPaper } from "../../../match/colours.ts";
import { type Look, portraitOf } from "../../../match/look.ts";
import type { CastMember } from "../story.ts";
import { html, type Markup } from "./markup.ts";

const PICTURE_RULE = /^\.(picture-\d+)\{background-image:url\((data:[^)]*)\)\}$/gm;

/** A file's pictures. Each is a class of its style sheet, so it is embedded once however often it shows. */
export class Album {
  readonly #names = new Map<string, string>();

  nameOf(image: string): string {
    const name = this.#names.get(image) ?? `picture-${this.#names.size + 1}`;
    this.#names.set(image, name);
    return name;
  }

  /** `lookSchema` lets no image hold a character that could end its rule. */
  get rules(): string {
    return [...this.#names].map(([image, name]) => `.${name}{background-image:url(${image})}`).join("\n");
  }

  /** Decorative: the name stands beside it. */
  portrait({ name, look }: Pick<CastMember, "name" | "look">, choice?: number): Markup {
    const portrait = portraitOf(look, choice);
    if (!portrait) return html`<span class="portrait" aria-hidden="true" data-initial="${initialOf(name)}"></span>`;
    const credit = portrait.credit && html` title="${portrait.credit}"`;
    return html`<span class="portrait ${this.nameOf(portrait.image)}" aria-hidden="true"${credit}></span>`;
  }
}

/** The images of a page's album, by name. */
export const picturesIn = (page: string): Map<string | undefined, string | undefined> =>
  new Map([...page.matchAll(PICTURE_RULE)].map(([, name, image]) => [name, image]));

export const colourOf = ({ colour }: Look): string =>
  `--colour:${colour};--edge:${onPaper(colour)};--on-colour:${inkOn(colour)}`;
