import type { Table } from "../../match/table.ts";
import { useScreens } from "../../match/use-screens.ts";
import type { NextPost } from "./use-post.ts";

/** The rule set's own controls for the command that stands picked. */
export function Picker({ table, post: { pick, choose } }: { readonly table: Table; readonly post: NextPost }) {
  const { quickChoice } = useScreens(table.match.rules);
  if (!quickChoice || !pick) return null;
  return <quickChoice.Picker table={table} fighter={pick.fighter} command={pick.command} onChange={choose} />;
}
