import { bilingual } from "../../../text/language.ts";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import type { Fate } from "../merge.ts";
import type { Restored } from "./stored.ts";

const FATES = bilingual<Record<Fate, (count: number) => string>>(
  {
    added: (count) => `${count}件を追加`,
    updated: (count) => `${count}件を新しい内容に更新`,
    copied: (count) => `${count}件は食い違うため両方を保存`,
    kept: (count) => `${count}件はこの端末のものを優先`,
    same: (count) => `${count}件は変更なし`,
    failed: (count) => `${count}件は復元できず`,
  },
  {
    added: (count) => `${count} added`,
    updated: (count) => `${count} brought up to date`,
    copied: (count) => `${count} differed, so both were kept`,
    kept: (count) => `${count} left as on this device`,
    same: (count) => `${count} already here`,
    failed: (count) => `${count} could not be restored`,
  },
);

const FAILED = bilingual(
  "復元できなかったものがあります。ブラウザの空き容量が足りないか、新しい版のデータです。ファイルは消さずに残してください。",
  "Some things could not be restored. The browser may be short of space, or they need a later version. Keep the file.",
);

/** What a restore did, a row for each kind of thing. */
export function Report({ restored }: { readonly restored: readonly Restored[] }) {
  const [phrases, failed, language] = [useWords(FATES), useWords(FAILED), useLanguage()];
  return (
    <>
      <table>
        <tbody>
          {restored.map(({ name, fates }) => (
            <tr key={name.en}>
              <th scope="row">{name[language]}</th>
              <td>
                {Object.entries(phrases).map(([fate, phrase]) => {
                  const { length } = fates.filter((each) => each === fate);
                  return length > 0 && <div key={fate}>{phrase(length)}</div>;
                })}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {restored.some(({ fates }) => fates.includes("failed")) && <Notice tone="error">{failed}</Notice>}
    </>
  );
}
