import { existsSync, statSync } from "node:fs";
import { isIP } from "node:net";
import { InvalidArgumentError } from "commander";

/** Full-width letters and digits, as Japanese input types them, count as plain ones. */
const plain = (text: string): string => text.normalize("NFKC").trim();

function mustBe(expected: string): never {
  throw new InvalidArgumentError(`It must be ${expected}.`);
}

const numberWhere = (expected: string, fits: (value: number) => boolean) => (text: string) => {
  const value = plain(text) ? Number(plain(text)) : Number.NaN;
  return Number.isFinite(value) && fits(value) ? value : mustBe(expected);
};

export const port = numberWhere(
  "a whole number from 0 to 65535",
  (value) => Number.isInteger(value) && value >= 0 && value < 65_536,
);
export const count = numberWhere("a whole number from 1", (value) => Number.isInteger(value) && value >= 1);
export const hours = numberWhere("a number of hours from 0 to 8760", (value) => value >= 0 && value <= 8760);
export const factor = numberWhere("a number above 0", (value) => value > 0);

export function folder(text: string): string {
  const isFile = existsSync(text) && !statSync(text).isDirectory();
  return text.trim() && !isFile ? text : mustBe("the name of a folder");
}

/** An empty one would listen on every address. */
export function hostAddress(text: string): string {
  const host = plain(text).replace(/^\[(.*)\]$/, "$1");
  return isIP(host) || /^[\p{L}\p{N}_.-]+$/u.test(host) ? host : mustBe("an IP address or a name, with no port");
}

export function webAddress(text: string): string {
  const url = URL.parse(text) ?? URL.parse(plain(text));
  if (!url || !/^https?:$/.test(url.protocol)) return mustBe("an address that starts with http:// or https://");
  return `${url.origin}${url.pathname}`.replace(/\/*$/, "/");
}

/** Push services take an e-mail address only in its barest form. */
export function contact(text: string): string {
  const address = plain(text).replace(/^(?:mailto:\s*)?<?([^\s<>:/]+@[^\s<>]+?)>?$/i, "mailto:$1");
  const url = URL.parse(address);
  return url && /^(?:mailto|https):$/.test(url.protocol)
    ? url.href
    : mustBe("an e-mail address, or an address that starts with https://");
}

function proxy(item: string): string {
  if (item === "loopback") return item;
  const [, address = "", prefix] = /^([^/]*)(?:\/(\d+))?$/.exec(item) ?? [];
  const family = isIP(address);
  // Node takes more in the name of an interface than the server's matcher does.
  if (!family || /%.*[^\da-z]/i.test(address)) {
    throw new InvalidArgumentError(
      `"${item}" must be "loopback", an address, or a range such as 10.0.0.0/8. Separate several with commas.`,
    );
  }
  const bits = family === 4 ? 32 : 128;
  if (prefix === undefined || (Number(prefix) >= 1 && Number(prefix) <= bits)) return item;
  throw new InvalidArgumentError(`In "${item}", the number after the slash must be from 1 to ${bits}.`);
}

export const proxies = (text: string): string =>
  plain(text)
    .split(/\s*[,、]\s*/)
    .map(proxy)
    .join(",");
