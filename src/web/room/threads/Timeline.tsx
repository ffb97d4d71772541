import { Pencil, Undo2 } from "lucide-react";
import { type Ref, useMemo, useState } from "react";
import { offerRefusal } from "../../../room/consent.ts";
import type { Line, Post, Room } from "../../../room/room.ts";
import { isOrganiser } from "../../../room/seats.ts";
import { ORGANISER } from "../../../text/room/organiser-log.ts";
import type { Scene } from "../../../text/story/scenes.ts";
import type { Table } from "../../match/table.ts";
import { Cast } from "../../story/Cast.tsx";
import { SceneView, TurnHeading } from "../../story/SceneView.tsx";
import { SCENES_A_PAGE, TIMELINE } from "../../story/timeline.ts";
import { Button } from "../../ui/Button.tsx";
import { Feed } from "../../ui/Feed.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Badge } from "../../ui/Notice.tsx";
import { stageOf } from "../names.ts";
import { useVisit } from "../visit.ts";
import { Composer } from "./Composer.tsx";
import { CorrectionDialog } from "./CorrectionDialog.tsx";
import { describeNotice } from "./notices.ts";
import { RewindToChoice } from "./RewindToChoice.tsx";
import rowStyles from "./Row.module.css";
import { BYLINES, ROW_WORDS } from "./Row.tsx";
import styles from "./Thread.module.css";
import { UnreadMark } from "./Thread.tsx";
import { type TimelineRow, timelineRows } from "./timeline-rows.ts";
import { useReadingBoth } from "./unread.ts";

function postOf({ threads }: Room, { post }: Scene): Post | undefined {
  const lines: readonly Line[] = post ? threads[post.thread] : [];
  return lines.findLast((line): line is Post => line.type === "post" && line.number === post?.id);
}

/** The 判定 and RP threads as one. What was undone is left to them. */
export function Timeline({ table, composer }: { readonly table: Table; readonly composer: Ref<HTMLTextAreaElement> }) {
  const [label, words, bylines, language] = [useWords(TIMELINE), useWords(ROW_WORDS), useWords(BYLINES), useLanguage()];
  const { room, player, mySeats } = useVisit();
  const { match } = table;
  const [correcting, setCorrecting] = useState<Post>();
  const [rewindTo, setRewindTo] = useState<number>();
  const leftOff = useReadingBoth();
  const rows = useMemo(() => [undefined, ...timelineRows(room, match)], [room, match]);
  const firstUnread = leftOff === undefined ? undefined : rows.find((row) => row && row.number > leftOff);
  const mayRewind = mySeats.length > 0 && !room.offer && !room.calledOff && !offerRefusal(room, player, "rewind");

  // Results are followed as they come, but a new post must not push out the one that is being read.
  const onArrival = (row: TimelineRow | undefined) => {
    const post = row && "scene" in row ? postOf(room, row.scene) : undefined;
    return post && (player !== null && post.by === player ? "jump" : "ease");
  };

  function show(row: TimelineRow) {
    if ("notice" in row) {
      const text = describeNotice(room, row.notice, row.moves, language);
      return text && <p className={rowStyles.notice}>{text}</p>;
    }
    const { scene, opensTurn, lines } = row;
    const post = postOf(room, scene);
    const byline = (
      <>
        {lines.some(({ roll }) => roll === "typed") && <Badge tone="warning">{words.typed}</Badge>}
        {post && isOrganiser(room, post.by) && <Badge tone="info">{ORGANISER[language]}</Badge>}
        {post && post.correctedAt !== null && <Badge>{bylines.corrected}</Badge>}
        {player !== null && post?.by === player && (
          <Button variant="quiet" size="small" icon={Pencil} iconOnly onClick={() => setCorrecting(post)}>
            {words.correct}
          </Button>
        )}
      </>
    );
    // The server's dice are undone only with the choice that called for them.
    const rewind = (entry: number) => {
      const choice = lines.findLast(({ index, roll }) => index <= entry && typeof roll !== "number");
      return (
        choice && (
          <Button variant="quiet" size="small" icon={Undo2} iconOnly onClick={() => setRewindTo(choice.index)}>
            {words.rewind}
          </Button>
        )
      );
    };
    return (
      <>
        {opensTurn && <TurnHeading turn={scene.turn} />}
        <SceneView table={table} scene={scene} byline={byline} action={mayRewind ? rewind : undefined} />
      </>
    );
  }

  return (
    <div className={styles.thread}>
      <Feed
        label={label}
        items={rows}
        page={SCENES_A_PAGE}
        keyOf={(row) => row?.key ?? "cast"}
        startAt={firstUnread && rows.indexOf(firstUnread)}
        onArrival={onArrival}
      >
        {(row) => (
          <>
            {row && row === firstUnread && <UnreadMark />}
            {row ? show(row) : <Cast table={table} stage={stageOf(room)} />}
          </>
        )}
      </Feed>
      <Composer thread="roleplay" ref={composer} />
      {correcting && <CorrectionDialog post={correcting} onClose={() => setCorrecting(undefined)} />}
      {rewindTo !== undefined && (
        <RewindToChoice table={table} from={rewindTo} onClose={() => setRewindTo(undefined)} />
      )}
    </div>
  );
}
