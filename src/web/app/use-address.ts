import { navigate, useHashLocation } from "wouter/use-hash-location";
import { leaveDialogs } from "../ui/dialog-history.ts";

const goTo: typeof navigate = (...destination) => leaveDialogs(() => navigate(...destination));

/** The router's location. It lies in the fragment, so any file host can serve the app. */
export const useAddress = (): [string, typeof navigate] => [useHashLocation()[0], goTo];

useAddress.hrefs = (href: string) => `#${href}`;
