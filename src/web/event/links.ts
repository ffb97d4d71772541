import type { ServerInfo } from "../../room/wire.ts";
import { baseOf } from "../room/browser/links.ts";

/** Tokens stay in the fragment, which a browser never sends. */
export const eventLink = (server: ServerInfo, event: string): string => `${baseOf({ server })}#/event/${event}`;

export const signUpLink = (server: ServerInfo, event: string, invite: string): string =>
  `${eventLink(server, event)}/join/${invite}`;

export const privateEventLink = (server: ServerInfo, event: string, token: string): string =>
  `${eventLink(server, event)}/key/${token}`;
