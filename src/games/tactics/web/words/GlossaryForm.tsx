import { Minus, Pencil, Plus, Save, Trash2 } from "lucide-react";
import { useState } from "react";
import { sameJson } from "../../../../match/patch.ts";
import { bilingual } from "../../../../text/language.ts";
import type { SettingsFormProps } from "../../../../web/match/screens.ts";
import { Button } from "../../../../web/ui/Button.tsx";
import { Checkbox } from "../../../../web/ui/fields.tsx";
import { useWords } from "../../../../web/ui/language.ts";
import { Fold } from "../../../../web/ui/Page.tsx";
import type { Tactics } from "../../engine/game.ts";
import { type Definition, MAX_DEFINITIONS } from "../../engine/words/dictionary.ts";
import { DefinitionDialog } from "./DefinitionDialog.tsx";
import { including, notIn, withDictionary, withLaterWords, without } from "./definitions.ts";
import { useKeptDictionary } from "./glossary.ts";
import { DefinitionList } from "./WordLists.tsx";

const WORDS = bilingual(
  {
    title: (count: number) => `追加用語と辞書${count > 0 ? `（${count}件）` : ""}`,
    later: "追加用語を使う",
    laterHint: "必中、スプラッシュ、復讐、「HP50%以下の時」などを自動で処理します。",
    inMatch: "この対戦の辞書",
    about: "独自の用語やBSを定義できます。定義はこのブラウザに残り、次の対戦でも使えます。",
    add: "定義を追加",
    keep: "このブラウザにも保存する",
    edit: (name: string) => `${name}を編集`,
    remove: (name: string) => `${name}をこの対戦から外す`,
    spare: "このブラウザにある、ほかの定義",
    use: (name: string) => `${name}をこの対戦で使う`,
    forget: (name: string) => `${name}をこのブラウザから削除`,
  },
  {
    title: (count) => `Later words and the dictionary${count > 0 ? ` (${count})` : ""}`,
    later: "Use the later words",
    laterHint: "Referees Sure hit, Splash, Vengeance, conditions on HP and more.",
    inMatch: "This match's dictionary",
    about: "Define terms and statuses of your own. They stay in this browser for later matches.",
    add: "Add a definition",
    keep: "Keep them in this browser too",
    edit: (name) => `Edit ${name}`,
    remove: (name) => `Take ${name} out of this match`,
    spare: "Other definitions in this browser",
    use: (name) => `Use ${name} in this match`,
    forget: (name) => `Delete ${name} from this browser`,
  },
);

export function GlossaryForm({ settings, onChange }: SettingsFormProps<Tactics>) {
  const words = useWords(WORDS);
  const { kept, keep, forget } = useKeptDictionary();
  const [open, setOpen] = useState<{ readonly editing?: Definition }>();
  const { dictionary = [], laterWords = false } = settings;
  const spare = notIn(dictionary, kept);
  const change = (changed: Definition[]) => onChange(withDictionary(settings, changed));
  const remove = (definition: Definition) => {
    // Someone else's definition would otherwise be gone for good.
    keep(notIn(kept, [definition]));
    change(without(dictionary, definition));
  };
  const small = { size: "small", variant: "quiet", iconOnly: true } as const;
  return (
    <Fold title={words.title(dictionary.length)}>
      <Checkbox
        label={words.later}
        hint={words.laterHint}
        value={laterWords}
        onChange={(on) => onChange(withLaterWords(settings, on))}
      />
      <div>
        <h3>{words.inMatch}</h3>
        <p className="muted">{words.about}</p>
        <DefinitionList
          definitions={dictionary}
          buttons={(each) => (
            <>
              <Button {...small} icon={Pencil} onClick={() => setOpen({ editing: each })}>
                {words.edit(each.name)}
              </Button>
              <Button {...small} icon={Minus} onClick={() => remove(each)}>
                {words.remove(each.name)}
              </Button>
            </>
          )}
        />
      </div>
      <div className="row">
        <Button size="small" icon={Plus} onClick={() => setOpen({})}>
          {words.add}
        </Button>
        {!sameJson(including(kept, dictionary), kept) && (
          <Button size="small" icon={Save} onClick={() => keep(dictionary)}>
            {words.keep}
          </Button>
        )}
      </div>
      {spare.length > 0 && (
        <div>
          <h3>{words.spare}</h3>
          <DefinitionList
            definitions={spare}
            buttons={(each) => (
              <>
                <Button
                  {...small}
                  icon={Plus}
                  disabled={dictionary.length >= MAX_DEFINITIONS}
                  onClick={() => change([...dictionary, each])}
                >
                  {words.use(each.name)}
                </Button>
                <Button {...small} icon={Trash2} onClick={() => forget(each)}>
                  {words.forget(each.name)}
                </Button>
              </>
            )}
          />
        </div>
      )}
      {open && (
        <DefinitionDialog
          settings={settings}
          editing={open.editing}
          onChange={onChange}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Fold>
  );
}
