import { Download, FolderOpen } from "lucide-react";
import { useState } from "react";
import { bilingual } from "../../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import { FileButton } from "../../ui/FileButton.tsx";
import { dateAndTime } from "../../ui/format.ts";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice, type Tone } from "../../ui/Notice.tsx";
import { Page, Section } from "../../ui/Page.tsx";
import { useAllScreens } from "../use-all-screens.ts";
import { gatherBackup, restoreBackup } from "./browser.ts";
import { type Backup, type BackupRefusal, MAX_BACKUP_MEGABYTES, readBackup, writeBackup } from "./file.ts";
import { Report } from "./Report.tsx";
import type { Restored } from "./stored.ts";

const WORDS = bilingual(
  {
    title: "バックアップ",
    saving: "ファイルに保存する",
    holds:
      "このブラウザのキャラクター、対戦、大会、投稿の書式、ルール、辞書、部屋と大会のリンク、設定と下書きを、ひとつにまとめます。",
    private:
      "部屋と大会の自分用リンクも入ります。ファイルを持っている人はあなたの席で行動できるので、人には渡さないでください。",
    save: "バックアップを保存",
    saved: (characters: number, matches: number) => `書き出しました（キャラクター${characters}人、対戦${matches}件）。`,
    partial: "対戦か大会を読み出せなかったため、それ以外だけを書き出しました。",
    overfull: `${MAX_BACKUP_MEGABYTES}MBを超えるため、保存できません。古い対戦を書き出してから削除してください。`,
    restoring: "ファイルから復元する",
    merges: "いまのデータに足す形で復元します。こちらのほうが新しいものは、上書きしません。",
    open: "バックアップを選ぶ",
    working: "復元しています…",
    restored: (time: string) => `${time}のバックアップを読み込みました。`,
    elsewhere: (site: string) => `部屋と大会のリンクは別のサイト（${site}）のものなので、復元していません。`,
    moved: "同じサーバーの新しいアドレスなので、復元する",
    untouched: "このブラウザのデータは変えていません。",
    refusals: {
      "not-a-backup": "これはMogisenのバックアップではありません。",
      damaged: "ファイルが途中で切れているか、書き換えられています。元の端末で保存し直してください。",
      newer: "新しい版のMogisenで保存されたファイルです。ページを更新してから、もう一度選んでください。",
      "too-large": `ファイルが大きすぎます。バックアップは${MAX_BACKUP_MEGABYTES}MBまでです。`,
    },
  },
  {
    title: "Backup",
    saving: "Save to a file",
    holds:
      "One file holds this browser's characters, matches, events, templates, house rules, dictionary, private links, settings and drafts.",
    private:
      "It holds your private links to rooms and events. Whoever has the file can play in your seats, so give it to nobody.",
    save: "Save a backup",
    saved: (characters, matches) => `Exported. Characters: ${characters}. Matches: ${matches}.`,
    partial: "The matches or events could not be read, so the file holds only the rest.",
    overfull: `It would be over ${MAX_BACKUP_MEGABYTES} MB. Export some old matches and delete them first.`,
    restoring: "Restore from a file",
    merges: "A backup is added to what is here. Nothing newer is overwritten.",
    open: "Choose a backup",
    working: "Restoring…",
    restored: (time) => `Read the backup of ${time}.`,
    elsewhere: (site) => `Its private links belong to another site, ${site}, and were left out.`,
    moved: "This is that server's new address: restore them",
    untouched: " Nothing in this browser was changed.",
    refusals: {
      "not-a-backup": "This is not a Mogisen backup.",
      damaged: "The file was cut short or altered. Save it again on the device that it came from.",
      newer: "A later version of Mogisen saved this file. Update the page, and choose it again.",
      "too-large": `The file is too large. A backup has up to ${MAX_BACKUP_MEGABYTES} MB.`,
    },
  },
);

function Saving() {
  const words = useWords(WORDS);
  const [result, setResult] = useState<{ tone: Tone; text: string }>();
  async function save() {
    const { backup, whole } = await gatherBackup();
    const text = writeBackup(backup);
    if (new Blob([text]).size > MAX_BACKUP_MEGABYTES * 1e6) return setResult({ tone: "error", text: words.overfull });
    // Swedish writes the local date as 2026-12-31.
    download(`mogisen-backup-${new Date().toLocaleDateString("sv")}.json`, text, "application/json");
    const saved = words.saved(backup.characters.length, backup.matches.length);
    setResult(whole ? { tone: "success", text: saved } : { tone: "warning", text: words.partial });
  }
  return (
    <Section title={words.saving}>
      <p>{words.holds}</p>
      <Notice tone="warning">{words.private}</Notice>
      <Button variant="primary" icon={Download} onClick={save}>
        {words.save}
      </Button>
      <div role="status">{result && <Notice tone={result.tone}>{result.text}</Notice>}</div>
    </Section>
  );
}

type Progress =
  | { readonly type: "working" }
  | { readonly type: "refused"; readonly why: BackupRefusal }
  | { readonly type: "done"; readonly backup: Backup; readonly restored: Restored[]; readonly withRooms: boolean };

function Restoring() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const allScreens = useAllScreens();
  const [progress, setProgress] = useState<Progress>();
  // A seat's token must not be sent to a server that did not give out the seat.
  async function restore(backup: Backup, withRooms = HAS_ROOMS && backup.site === location.origin) {
    setProgress({ type: "working" });
    setProgress({ type: "done", backup, withRooms, restored: await restoreBackup(backup, allScreens, withRooms) });
  }
  async function open(file: File) {
    setProgress({ type: "working" });
    try {
      const read = await readBackup(file);
      await (read.ok ? restore(read.value) : setProgress({ type: "refused", why: read.refusal }));
    } catch {
      setProgress({ type: "refused", why: "damaged" });
    }
  }
  const done = progress?.type === "done" ? progress : undefined;
  return (
    <Section title={words.restoring}>
      <p>{words.merges}</p>
      <FileButton accept=".json,application/json" icon={FolderOpen} busy={progress?.type === "working"} onFile={open}>
        {words.open}
      </FileButton>
      {progress?.type === "refused" && <Notice tone="error">{words.refusals[progress.why] + words.untouched}</Notice>}
      <div role="status" className="stack">
        {progress?.type === "working" && <p className="muted">{words.working}</p>}
        {done && <Notice tone="success">{words.restored(dateAndTime(done.backup.savedAt, language))}</Notice>}
        {done && <Report restored={done.restored} />}
      </div>
      {done &&
        !done.withRooms &&
        [done.backup.stored.rooms, done.backup.stored.events].some((links) => Object.keys(links ?? {}).length > 0) && (
          <Notice tone="warning">
            {words.elsewhere(done.backup.site)}
            {HAS_ROOMS && (
              <Button size="small" onClick={() => restore(done.backup, true)}>
                {words.moved}
              </Button>
            )}
          </Notice>
        )}
    </Section>
  );
}

export default function BackupPage() {
  return (
    <Page title={useWords(WORDS).title}>
      <Saving />
      <Restoring />
    </Page>
  );
}
