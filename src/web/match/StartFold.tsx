import { RotateCcw } from "lucide-react";
import { createContext, type ReactNode, use, useState } from "react";
import type { Game } from "../../rules/rule-set.ts";
import { MAX_START_TURN, withoutStart, withStart } from "../../rules/start.ts";
import { bilingual } from "../../text/language.ts";
import { Button } from "../ui/Button.tsx";
import { OptionalNumberField } from "../ui/fields.tsx";
import { useWords } from "../ui/language.ts";
import { Fold } from "../ui/Page.tsx";
import styles from "./StartFold.module.css";

const WORDS = bilingual(
  {
    title: "途中から始める",
    from: (turn: number) => `途中から始める（第${turn}ターンから）`,
    about: "進行中の試合を、ターンの始めから引き継ぎます。空欄は、ふつうの開始時と同じです。",
    turn: "開始ターン",
    clear: "途中の設定を消す",
  },
  {
    title: "Start in the middle",
    from: (turn) => `Start in the middle (from turn ${turn})`,
    about: "Take over a match under way, as a turn begins. Whatever you leave blank is as at an ordinary start.",
    turn: "Starting turn",
    clear: "Clear this position",
  },
);

/** False in a form whose matches all start afresh. */
export const OffersStart = createContext(true);

interface StartFoldProps<Settings> {
  readonly settings: Settings;
  onChange(settings: Settings): void;
  /** Stands beside the turn. */
  readonly beside?: ReactNode;
  /** A `<FighterStartGroup>` for each fighter. */
  readonly children: ReactNode;
}

export function StartFold<Settings extends Game["settings"]>(props: StartFoldProps<Settings>) {
  const { settings, onChange, beside, children } = props;
  const words = useWords(WORDS);
  const { start } = settings;
  const [open] = useState(start !== undefined);
  // Starting afresh also drops what was typed but could not be used.
  const [clearings, setClearings] = useState(0);
  const clear = () => {
    setClearings(clearings + 1);
    onChange(withoutStart(settings));
  };
  const setTurn = (turn: number | null) =>
    onChange(withStart<Game["settings"]>(settings, { turn: turn ?? undefined }) as Settings);
  if (!use(OffersStart)) return null;
  return (
    <Fold title={start ? words.from(start.turn ?? 1) : words.title} open={open}>
      <p className="muted">{words.about}</p>
      <div key={clearings} className="stack">
        <div className="columns">
          <OptionalNumberField
            label={words.turn}
            min={1}
            max={MAX_START_TURN}
            blank="1"
            value={start?.turn ?? null}
            onChange={setTurn}
          />
          {beside}
        </div>
        {children}
      </div>
      {start && (
        <Button size="small" variant="quiet" icon={RotateCcw} onClick={clear}>
          {words.clear}
        </Button>
      )}
    </Fold>
  );
}

interface FighterStartGroupProps {
  readonly name: string;
  readonly children: ReactNode;
}

export function FighterStartGroup({ name, children }: FighterStartGroupProps) {
  return (
    <fieldset className={styles.fighter}>
      <legend>{name}</legend>
      <div className="stack">{children}</div>
    </fieldset>
  );
}

/** Three short fields side by side, on a phone too. */
export const Trio = ({ children }: { readonly children: ReactNode }) => <div className={styles.trio}>{children}</div>;

/** A number that may be left out. `blank` is what that stands for. */
export function StartNumber(props: {
  readonly label: string;
  readonly max: number;
  readonly blank: number | string;
  readonly value: number | undefined;
  onChange(value: number | undefined): void;
}) {
  const { value, onChange, blank, ...field } = props;
  return (
    <OptionalNumberField
      {...field}
      min={0}
      blank={String(blank)}
      value={value ?? null}
      onChange={(number) => onChange(number ?? undefined)}
    />
  );
}
