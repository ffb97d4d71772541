/** HTML that is safe as it stands. Whatever else goes into `html` is text, and is escaped. */
export interface Markup {
  readonly markup: string;
}

type Content = Markup | string | number | false | undefined | readonly Content[];

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const unescapeHtml = (text: string): string =>
  text.replace(/&#(\d{2});/g, (_, code) => String.fromCharCode(Number(code)));

function written(content: Content): string {
  if (content === false || content === undefined) return "";
  if (typeof content !== "object") return escapeHtml(String(content));
  return "markup" in content ? content.markup : content.map(written).join("");
}

export const html = (parts: TemplateStringsArray, ...contents: readonly Content[]): Markup => ({
  markup: parts.map((part, at) => part + written(contents[at])).join(""),
});

export const percent = (share: number): string => `${Number((100 * share).toFixed(2))}%`;
