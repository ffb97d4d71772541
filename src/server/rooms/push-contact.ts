import type { ServerOptions } from "../options.ts";

/** Apple refuses a space or angle brackets around the address. */
const MAILTO = /^mailto:[\w.%+'=-]+@([\w.-]+)(?:\?\S*)?$/;
const DOMAIN = /^(?:[a-z\d-]+\.)+[a-z][a-z\d-]+$/i;
/** Endings that are reserved, or that only private networks use. */
const NOT_PUBLIC = /\.(?:invalid|test|example|localhost|localdomain|local|internal|lan|home|corp|arpa|onion|alt)$/i;

function isReachable(contact: string): boolean {
  const domain = /^https:\/\/\S+$/.test(contact) ? URL.parse(contact)?.hostname : MAILTO.exec(contact)?.[1];
  return domain !== undefined && DOMAIN.test(domain) && !NOT_PUBLIC.test(domain);
}

/** Push services want a way to reach whoever sends, and Apple refuses every message whose contact leads nowhere. */
export const pushContactOf = ({ pushContact, publicUrl }: ServerOptions): string | undefined =>
  [pushContact, publicUrl].find((contact) => contact !== undefined && isReachable(contact));
