import { type ReactNode, useMemo } from "react";
import { scenesOf } from "../../text/story/scenes.ts";
import type { Table } from "../match/table.ts";
import { Feed } from "../ui/Feed.tsx";
import { useWords } from "../ui/language.ts";
import { Cast } from "./Cast.tsx";
import { SceneView, TurnHeading } from "./SceneView.tsx";
import { SCENES_A_PAGE, sceneRows, TIMELINE } from "./timeline.ts";

/** The timeline of a match that holds its own role-play. `action` adds a button to a post, or to an entry's working. */
export function MatchTimeline({ table, action }: { readonly table: Table; action?(index: number): ReactNode }) {
  const label = useWords(TIMELINE);
  const { match } = table;
  const { settings } = match.state;
  const rows = useMemo(() => [undefined, ...sceneRows(scenesOf(match))], [match]);
  return (
    <Feed label={label} items={rows} page={SCENES_A_PAGE} keyOf={(row) => row?.key ?? "cast"}>
      {(row) =>
        row ? (
          <>
            {row.opensTurn && <TurnHeading turn={row.scene.turn} />}
            <SceneView
              table={table}
              scene={row.scene}
              byline={row.scene.post && action?.(row.scene.post.id)}
              action={action}
            />
          </>
        ) : (
          <Cast table={table} stage={"stage" in settings ? String(settings.stage) : ""} />
        )
      }
    </Feed>
  );
}
