import {
  Archive,
  BookOpen,
  ClipboardPaste,
  FileText,
  FlaskConical,
  Play,
  Smartphone,
  Trophy,
  Users,
  UsersRound,
} from "lucide-react";
import { RULE_SET_CARDS } from "../../games/screens.ts";
import { bilingual } from "../../text/language.ts";
import { LocalEvents } from "../event/LocalEvents.tsx";
import { MyRooms } from "../room/list/MyRooms.tsx";
import { LinkButton } from "../ui/Button.tsx";
import { useWords } from "../ui/language.ts";
import { useTitle } from "../ui/Page.tsx";
import styles from "./HomePage.module.css";
import { MyEvents } from "./MyEvents.tsx";
import type { RuleSetCard } from "./rule-set-card.ts";
import { SavedMatches } from "./SavedMatches.tsx";
import { UpdateNotice } from "./UpdateNotice.tsx";

const WORDS = bilingual(
  {
    tab: "模擬戦の審判と対戦部屋",
    headline: ["判定はおまかせ。", "ロールに専念。"],
    lead: "PBWの模擬戦を、計算から投稿文づくりまで引き受けます。登録はいりません。",
    local: "手元で判定",
    room: "部屋を作る",
    trial: "おためし（CPUとすぐ対戦）",
    thread: "スレッドから始める（貼るだけで検算）",
    rules: "ルール",
    localAbout:
      "掲示板の対戦はそのままに、出目を入れると投稿文ができます。相手が使っていなくても、電波がなくても動きます。CPUとの練習もこちら。",
    roomAbout: "リンクで相手を招いて、ここで対戦します。ダイスはサーバーが振り、あとから検証できます。",
    tools: "道具",
    open: "ログを読み込む",
    events: "大会",
    characters: "キャラクター",
    backup: "バックアップ",
    lab: "ルール研究室",
  },
  {
    tab: "A referee for mock battles",
    headline: ["We keep score. ", "You tell the story."],
    lead: "Mogisen referees play-by-web mock battles, from the arithmetic to the finished post. No sign-up.",
    local: "On this device",
    room: "Open a room",
    trial: "Try it now, against a bot",
    thread: "Start from a thread, and check its sums",
    rules: "Rules",
    localAbout:
      "Keep the match in your forum: type in its dice and copy a post back. It works offline, and when your opponent has never heard of it. Bots spar here too.",
    roomAbout: "Invite your opponent by link and play here. The server rolls, and its dice can be checked afterwards.",
    tools: "Tools",
    open: "Load a script",
    events: "Events",
    characters: "Characters",
    backup: "Backup",
    lab: "Rules lab",
  },
);

function Card({ card }: { readonly card: RuleSetCard }) {
  const { id, Art } = card;
  const { name, about } = useWords(card.words);
  const words = useWords(WORDS);
  return (
    <section className={`card ${styles.ruleSet}`} aria-labelledby={id}>
      <Art />
      <div>
        <div className={styles.name}>
          <h2 id={id}>{name}</h2>
          <LinkButton variant="quiet" size="small" icon={BookOpen} href={`/rules/${id}`}>
            {words.rules}
          </LinkButton>
        </div>
        <p className="muted">{about}</p>
      </div>
      <div className={styles.ways}>
        <LinkButton variant="primary" icon={Smartphone} href={`/new/${id}`}>
          {words.local}
        </LinkButton>
        {HAS_ROOMS && (
          <LinkButton icon={Users} href={`/new-room/${id}`}>
            {words.room}
          </LinkButton>
        )}
      </div>
      {card.hasTrial && (
        <div className={styles.ways}>
          <LinkButton size="small" icon={Play} href={`/try/${id}`}>
            {words.trial}
          </LinkButton>
        </div>
      )}
      {card.hasThreads && (
        <div className={styles.ways}>
          <LinkButton size="small" icon={ClipboardPaste} href="/thread">
            {words.thread}
          </LinkButton>
        </div>
      )}
    </section>
  );
}

export function HomePage() {
  const words = useWords(WORDS);
  useTitle(words.tab);
  return (
    <>
      <div className={styles.hero}>
        <h1>
          {words.headline.map((part) => (
            <span key={part}>{part}</span>
          ))}
        </h1>
        <p>{words.lead}</p>
      </div>
      <div className={styles.home}>
        <div className={`stack ${styles.whole}`}>
          {HAS_ROOMS && <MyRooms />}
          {HAS_ROOMS && <MyEvents />}
          <LocalEvents />
        </div>
        {RULE_SET_CARDS.map((card) => (
          <Card key={card.id} card={card} />
        ))}
        <div className={`stack ${styles.whole}`}>
          <UpdateNotice />
          <SavedMatches />
        </div>
        <dl className={styles.explained}>
          <div>
            <dt>
              <Smartphone size={18} aria-hidden /> {words.local}
            </dt>
            <dd className="muted">{words.localAbout}</dd>
          </div>
          {HAS_ROOMS && (
            <div>
              <dt>
                <Users size={18} aria-hidden /> {words.room}
              </dt>
              <dd className="muted">{words.roomAbout}</dd>
            </div>
          )}
        </dl>
        <nav className={styles.tools} aria-label={words.tools}>
          <LinkButton icon={Trophy} href="/events">
            {words.events}
          </LinkButton>
          <LinkButton icon={FileText} href="/open">
            {words.open}
          </LinkButton>
          <LinkButton icon={UsersRound} href="/characters">
            {words.characters}
          </LinkButton>
          <LinkButton icon={Archive} href="/backup">
            {words.backup}
          </LinkButton>
          <LinkButton icon={FlaskConical} href="/lab">
            {words.lab}
          </LinkButton>
        </nav>
      </div>
    </>
  );
}
