import { type Table, withLine } from "../../match/table.ts";
import { useScreens } from "../../match/use-screens.ts";
import type { NextPost } from "./use-post.ts";

/** The rule set's own controls for the command that stands picked. */
export function Picker({ table, post }: { readonly table: Table; readonly post: NextPost }) {
  const { quickChoice } = useScreens(table.match.rules);
  const { pick, choose, phase, draft, edit } = post;
  if (!quickChoice || !pick) return null;
  const addRoleplay = (line: string) => edit({ roleplay: withLine(draft.roleplay, line) });
  return (
    <quickChoice.Picker
      table={phase === "write" ? { ...table, addRoleplay } : table}
      fighter={pick.fighter}
      command={pick.command}
      onChange={choose}
    />
  );
}
