import { Clapperboard, Ellipsis, Redo2, Repeat, Undo2 } from "lucide-react";
import { useState } from "react";
import { useLocation } from "wouter";
import { startMatch } from "../../match/match.ts";
import { unwrap } from "../../rules/result.ts";
import { withoutStart } from "../../rules/start.ts";
import { bilingual } from "../../text/language.ts";
import { wordsOf } from "../../text/rule-text.ts";
import { BotThinking } from "../analysis/JobStatus.tsx";
import { KeepsakeButton } from "../keepsake/KeepsakeButton.tsx";
import { TIMELINE } from "../story/timeline.ts";
import { Button, LinkButton } from "../ui/Button.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { BottomBar, Page } from "../ui/Page.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { CommandBox } from "./CommandBox.tsx";
import { ForumStage } from "./forum/ForumStage.tsx";
import { PostButton } from "./forum/PostButton.tsx";
import { PostPanel } from "./forum/PostPanel.tsx";
import { useNextPost } from "./forum/use-post.ts";
import { WhoAreYou } from "./forum/WhoAreYou.tsx";
import { LogPanel } from "./LogPanel.tsx";
import { type LocalTable, useLocalTable } from "./local-table.ts";
import { MatchMenu } from "./MatchMenu.tsx";
import { AddRoleplay } from "./RoleplayDialog.tsx";
import { SaveTrouble } from "./SaveTrouble.tsx";
import { SharePanel } from "./SharePanel.tsx";
import { type SavedMatch, saveNewMatch } from "./saved-match.ts";
import { newSession, playUnasked, redone, undone } from "./session.ts";
import { tagOf } from "./session-tag.ts";
import { usePasted } from "./use-pasted.ts";
import { WithSavedMatch } from "./WithSavedMatch.tsx";

const WORDS = bilingual(
  {
    panels: "記録と投稿",
    tabs: { timeline: TIMELINE.ja, post: "投稿", log: "ログ", command: "コマンド", share: "共有" },
    undo: "元に戻す",
    redo: "やり直す",
    menu: "裁定・設定",
    replay: "リプレイ",
    again: "同じ条件でもう一戦",
  },
  {
    panels: "Log and posts",
    tabs: { timeline: TIMELINE.en, post: "Post", log: "Log", command: "Command", share: "Share" },
    undo: "Undo",
    redo: "Redo",
    menu: "Adjust and set",
    replay: "Replay",
    again: "Play again",
  },
);

type Panel = keyof typeof WORDS.ja.tabs;

function Afterwards({ table: { match, session }, id }: { readonly table: LocalTable; readonly id: string }) {
  const words = useWords(WORDS);
  const [, navigate] = useLocation();
  const again = () => {
    const fresh = newSession(unwrap(startMatch(match.rules, withoutStart(match.state.settings))), session);
    navigate(saveNewMatch({ ...fresh, match: playUnasked(fresh.match, fresh) }));
  };
  return (
    <>
      <KeepsakeButton variant="primary" source={() => ({ match, tag: tagOf(session) })} />
      <div className="columns">
        <LinkButton icon={Clapperboard} href={`/match/${id}/replay`}>
          {words.replay}
        </LinkButton>
        <Button icon={Repeat} onClick={again}>
          {words.again}
        </Button>
      </div>
    </>
  );
}

function Companion({ saved }: { readonly saved: SavedMatch }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const table = useLocalTable(saved);
  const { match, session } = table;
  const [panel, setPanel] = useState<Panel>("timeline");
  const [menuOpen, setMenuOpen] = useState(false);
  const post = useNextPost(table, saved.id);
  const pasted = usePasted(table, saved.id);
  const tabs = Object.entries(words.tabs).map(([key, label]) => ({ key: key as Panel, label }));
  return (
    <Page title={wordsOf(match.rules, language).sideNames(match.state.settings).join(" vs ")} hideTitle wide>
      <SaveTrouble table={table} />
      <WhoAreYou table={table} />
      <ForumStage table={table} post={post} pasted={pasted} over={<Afterwards table={table} id={saved.id} />}>
        <BotThinking job={table.botThinking} />
        <div className="card stack">
          <Tabs label={words.panels} tabs={tabs} selected={panel} onSelect={setPanel}>
            {panel === "post" && <PostPanel table={table} post={post} pasted={pasted} />}
            {(panel === "timeline" || panel === "log") && <LogPanel table={table} view={panel} />}
            {panel === "command" && <CommandBox table={table} id={saved.id} />}
            {panel === "share" && <SharePanel session={session} id={saved.id} />}
          </Tabs>
          <AddRoleplay table={table} />
        </div>
      </ForumStage>
      <BottomBar>
        <Button
          icon={Undo2}
          iconOnly
          disabled={session.past.length === 0 && !post.rewrite}
          onClick={post.rewrite ?? (() => table.update(undone))}
        >
          {words.undo}
        </Button>
        <Button icon={Redo2} iconOnly disabled={session.future.length === 0} onClick={() => table.update(redone)}>
          {words.redo}
        </Button>
        <PostButton table={table} post={post} />
        <Button icon={Ellipsis} iconOnly onClick={() => setMenuOpen(true)}>
          {words.menu}
        </Button>
      </BottomBar>
      {menuOpen && <MatchMenu table={table} onClose={() => setMenuOpen(false)} />}
    </Page>
  );
}

export default function MatchPage({ params }: { readonly params: { id: string } }) {
  return <WithSavedMatch id={params.id}>{(saved) => <Companion saved={saved} />}</WithSavedMatch>;
}
