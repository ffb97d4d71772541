const IN_LINK = /(?:\/|%2F)(?:room|event)s?(?:\/|%2F)((?:ev)?[\w-]{22})(?![\w-])/gi;
const ALONE = /^[^\w-]*((?:ev)?[\w-]{22})[^\w-]*$/;

/** The one room or event that a pasted link or id names, whatever brackets or words came with it. */
export function roomIdIn(pasted: string): string | undefined {
  const text = pasted.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const [id, ...others] = new Set([...text.matchAll(IN_LINK)].map((found) => found[1]));
  return others.length > 0 ? undefined : (id ?? ALONE.exec(text)?.[1]);
}

/** One id in 64 starts with a hyphen, and would be read as an option. */
export const shieldRoomId = (argument: string): string => argument.replace(/^(?=-[\w-]{21}$)/, " ");
