import { Eye, Megaphone, Pencil, Undo2 } from "lucide-react";
import { memo, type ReactNode } from "react";
import { type Look, portraitOf } from "../../../match/look.ts";
import type { Match } from "../../../match/match.ts";
import type { PlayerId, Post, Room } from "../../../room/room.ts";
import { isOrganiser } from "../../../room/seats.ts";
import { itemAt } from "../../../rules/result.ts";
import { bilingual, type Language } from "../../../text/language.ts";
import { describeEntry, describeOpening } from "../../../text/log.ts";
import { ORGANISER } from "../../../text/room/organiser-log.ts";
import { textOf } from "../../../text/rule-text.ts";
import { writeActionLine } from "../../../text/script/action-line.ts";
import { LogLines } from "../../match/LogLines.tsx";
import { Button } from "../../ui/Button.tsx";
import { dateAndTime } from "../../ui/format.ts";
import { Avatar, lookStyle } from "../../ui/look.tsx";
import { Badge } from "../../ui/Notice.tsx";
import { seatLook, seatName } from "../names.ts";
import { type Item, isUndone, type Moves } from "./items.ts";
import { describeNotice } from "./notices.ts";
import styles from "./Row.module.css";
import { Tally } from "./Tally.tsx";

export const BYLINES = bilingual(
  { spectator: "観戦者", referee: "審判", corrected: "訂正済み", undone: "取り消し済み" },
  { spectator: "Spectator", referee: "Referee", corrected: "Corrected", undone: "Undone" },
);

export const ROW_WORDS = bilingual(
  {
    correct: "この投稿を訂正",
    rewind: "ここから巻き戻す",
    typed: "手入力",
    declared: "宣言：",
  },
  {
    correct: "Correct this post",
    rewind: "Rewind from here",
    typed: "Typed in",
    declared: "Declared: ",
  },
);

interface RowProps {
  readonly item: Item;
  /** Read for the past alone, which never changes, so a row is not drawn again for it. */
  readonly room: Room;
  /** Changes with anything else that rows show of the room: names, looks and who holds a seat. */
  readonly cast: object;
  readonly player: PlayerId | null;
  readonly language: Language;
  /** How many of the item's moves still stand. A rewind only ever takes the later ones. */
  readonly effective: number;
  onCorrect(post: Post): void;
  /** Absent while the viewer cannot offer a rewind. */
  readonly onRewind: ((to: number) => void) | undefined;
}

interface BylineProps extends Pick<RowProps, "item" | "room" | "language"> {
  readonly seat: number | null;
  readonly name?: string;
  readonly children?: ReactNode;
}

function Byline({ item, room, seat, name, language, children }: BylineProps) {
  const Mark = isOrganiser(room, item.by) ? Megaphone : Eye;
  const pictured = (look: Look) => ({
    ...look,
    icon: portraitOf(look, item.type === "post" ? item.portrait : 0)?.image,
  });
  return (
    <div className={styles.byline}>
      {seat !== null && (
        <Avatar
          name={seatName(room, seat)}
          look={pictured(seatLook(room, seat))}
          size={item.type === "post" ? 28 : 18}
        />
      )}
      {seat === null && item.type === "post" && <Mark size={16} aria-hidden />}
      <b>{seat === null ? name : seatName(room, seat)}</b>
      <time dateTime={new Date(item.at).toISOString()}>{dateAndTime(item.at, language)}</time>
      {children}
    </div>
  );
}

function PostRow({ post, ...props }: RowProps & { readonly post: Post }) {
  const { room, player, language, effective, onCorrect } = props;
  const undone = isUndone(post, effective);
  const bylines = BYLINES[language];
  const { seat, name } = post;
  const organiser = isOrganiser(room, post.by) ? ORGANISER[language] : undefined;
  return (
    <article className={styles.post} style={seat === null ? undefined : lookStyle(seatLook(room, seat))}>
      <Byline {...props} seat={seat} name={name ?? organiser ?? bylines.spectator}>
        {name !== null && !organiser && <Badge>{bylines.spectator}</Badge>}
        {organiser && (name !== null || seat !== null) && <Badge tone="info">{organiser}</Badge>}
        {undone && <Badge>{bylines.undone}</Badge>}
        {post.correctedAt !== null && <Badge>{bylines.corrected}</Badge>}
        {player !== null && post.by === player && (
          <Button variant="quiet" size="small" icon={Pencil} iconOnly onClick={() => onCorrect(post)}>
            {ROW_WORDS[language].correct}
          </Button>
        )}
      </Byline>
      <p>{undone ? <del>{post.text}</del> : post.text}</p>
    </article>
  );
}

function MovesRow({ moves, match, ...props }: RowProps & { readonly moves: Moves; readonly match: Match }) {
  const { room, language, effective, onRewind } = props;
  const words = ROW_WORDS[language];
  const { lines, seat } = moves;
  const [first] = lines;
  const { move } = itemAt(match.record.entries, first.index);
  const chosen = typeof first.roll !== "number" && move.type !== "upgrade";
  const table = { match, looks: room.seats.map(({ look }) => look) };
  const described = lines.map(({ index }) => describeEntry(match, index, language));
  if (move.type === "command" && described.flat().length === 0) {
    const declared = writeActionLine(textOf(match.rules), move, itemAt(match.states, first.index), language);
    described[0] = [{ kind: "detail", text: words.declared + declared, fighter: move.fighter }];
  }
  return (
    <article className={styles.moves}>
      <Byline {...props} seat={seat} name={BYLINES[language].referee}>
        {first.roll === "typed" && <Badge tone="warning">{words.typed}</Badge>}
        {effective === 0 && <Badge>{BYLINES[language].undone}</Badge>}
        {onRewind && chosen && effective > 0 && (
          <Button variant="quiet" size="small" icon={Undo2} iconOnly onClick={() => onRewind(first.index)}>
            {words.rewind}
          </Button>
        )}
      </Byline>
      <LogLines lines={described.slice(0, effective).flat()} table={table} />
      {effective === lines.length && <Tally moves={moves} match={match} language={language} />}
      {effective < lines.length && (
        <del>
          <LogLines lines={described.slice(effective).flat()} table={table} />
        </del>
      )}
    </article>
  );
}

function AnyRow(props: RowProps) {
  const { item, room, language } = props;
  const { match } = room;
  if (item.type === "post") return <PostRow {...props} post={item} />;
  if (!match) return null;
  if (item.type === "moves") return <MovesRow {...props} moves={item} match={match} />;
  const text = describeNotice(room, item.notice, item.moves, language);
  const opening = item.notice.fact.type === "started" ? describeOpening(match, language) : [];
  return (
    <>
      {text && <p className={styles.notice}>{text}</p>}
      <LogLines lines={opening} table={{ match, looks: room.seats.map(({ look }) => look) }} />
    </>
  );
}

/** The line that an item is made from, which keeps its identity from one room to the next. */
const sourceOf = (item: Item) => (item.type === "post" ? item : item.type === "moves" ? item.lines[0] : item.notice);

export const Row = memo(
  AnyRow,
  (one, other) =>
    sourceOf(one.item) === sourceOf(other.item) &&
    (["cast", "player", "language", "effective", "onRewind"] as const).every((prop) => one[prop] === other[prop]),
);
