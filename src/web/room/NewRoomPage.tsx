import { DoorOpen } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import { useLocation } from "wouter";
import { botsFor } from "../../analysis/rule-analysis.ts";
import { findRuleSet } from "../../games/index.ts";
import { termsSchema } from "../../room/terms.ts";
import type { Access } from "../../room/wire.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { withoutStart } from "../../rules/start.ts";
import { botWords } from "../../text/analysis/names.ts";
import { bilingual } from "../../text/language.ts";
import { vacantSeatName } from "../../text/room/vacancies.ts";
import { wordsOf } from "../../text/rule-text.ts";
import { NotFound } from "../app/NotFound.tsx";
import { SetupPage } from "../match/SetupPage.tsx";
import { useTapGuard } from "../match/table.ts";
import { useScreens } from "../match/use-screens.ts";
import { useSetupDraft } from "../match/use-setup-draft.ts";
import { Select } from "../ui/fields.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { toast } from "../ui/toast.tsx";
import { askForLastingStorage, newToken, remember } from "./browser/memberships.ts";
import { thisBrowser } from "./browser/this-browser.ts";
import { call, persist } from "./client/api.ts";
import { newRequestId } from "./client/sender.ts";
import { TermsForm } from "./lobby/TermsForm.tsx";
import { OrganiserFields } from "./organiser/OrganiserFields.tsx";
import { GUEST, MINE, requestFor, withGuests, withPlayer } from "./room-draft.ts";

const WORDS = bilingual(
  {
    title: (rules: string) => `${rules}の部屋を作る`,
    lead: "このままでも作れます。条件もキャラクターも、開始までは変えられます。",
    who: (number: number) => `${number}人目の操作`,
    mine: "自分",
    guest: "招待した相手",
    bot: (name: string) => `CPU（${name}）`,
    brings: "相手が自分のキャラクターを持ち込みます。",
    anyone: "参加する人",
    comes: "参加する人が、自分のキャラクターを持ち込みます。",
    needsMe: "少なくとも1つの席を「自分」にしてください。",
    retrying: (why: string) => `${why}つながり次第、部屋を作ります。`,
    create: "この内容で部屋を作る",
  },
  {
    title: (rules) => `Open a room: ${rules}`,
    lead: "It is ready as it stands. Terms and characters can change until the start.",
    who: (number) => `Who plays seat ${number}`,
    mine: "I do",
    guest: "Someone I invite",
    bot: (name) => `Bot (${name})`,
    brings: "They will bring their own character.",
    anyone: "Whoever joins",
    comes: "Whoever joins brings their own character.",
    needsMe: "Take at least one seat yourself.",
    retrying: (why) => `${why} The room will open once that passes.`,
    create: "Open the room",
  },
);

function Setup({ rules }: { readonly rules: RuleSet }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [, navigate] = useLocation();
  const screens = useScreens(rules);
  const initial = useMemo(() => {
    const { settings: _, ...terms } = termsSchema.parse({ settings: {} });
    return withGuests(screens, { ...screens.initialLineup(language), players: [MINE], terms }, language);
  }, [screens, language]);
  const { draft, setDraft, reset } = useSetupDraft("new-room", rules, initial);
  const { settings, players } = draft;

  const [busy, guard] = useTapGuard();
  const [token] = useState(newToken);
  // Trying the same draft again, after an answer that was lost, arrives at the same room.
  const attempt = useRef({ draft, id: newRequestId() });
  const trying = useRef<AbortController>(undefined);
  useEffect(() => () => trying.current?.abort(), []);
  const create = async () => {
    if (attempt.current.draft !== draft) attempt.current = { draft, id: newRequestId() };
    const body = { id: attempt.current.id, ...requestFor(rules, draft) };
    askForLastingStorage();
    trying.current = new AbortController();
    const { signal } = trying.current;
    const reply = await persist(
      () => call<Access>(thisBrowser, "rooms", { method: "POST", token, body }),
      signal,
      // A limit or a full disk does not pass while someone waits at a button.
      ({ code, message }) =>
        code === "unreachable" ? toast(words.retrying(message), "warning") : trying.current?.abort(),
    );
    if (!reply.ok) return toast(reply.refusal.message, "error");
    remember(reply.value.room, { token, player: reply.value.player ?? undefined });
    if (signal.aborted) return;
    if (draft.terms.startsAt !== null || draft.settings.start) {
      setDraft({ ...draft, settings: withoutStart(draft.settings), terms: { ...draft.terms, startsAt: null } });
    }
    navigate(`/room/${reply.value.room}`, { replace: true });
  };

  const vacancyAt = (seat: number) =>
    draft.organiser && players[seat] === GUEST ? vacantSeatName(seat, language) : undefined;
  const options = [
    { value: MINE, label: words.mine },
    { value: GUEST, label: draft.organiser ? words.anyone : words.guest },
    ...botsFor(rules).map(({ id }) => ({ value: id, label: words.bot(botWords(rules, id, language).name) })),
  ];
  return (
    <SetupPage
      title={words.title(wordsOf(rules, language).title)}
      lead={words.lead}
      first={<OrganiserFields screens={screens} draft={draft} onChange={setDraft} />}
      screens={screens}
      lineup={draft}
      onChange={(lineup, removed) => {
        const kept = players.filter((_, seat) => seat !== removed);
        setDraft(withGuests(screens, { ...draft, ...lineup, players: kept }, language));
      }}
      labelOf={vacancyAt}
      standIn={(seat) =>
        players[seat] === GUEST && (
          <div>
            <b>{vacancyAt(seat) ?? settings.fighters[seat]?.name}</b>
            <p className="muted">{draft.organiser ? words.comes : words.brings}</p>
          </div>
        )
      }
      seat={(seat) => (
        <Select
          label={words.who(seat + 1)}
          options={options}
          value={players[seat] ?? GUEST}
          onChange={(player) => setDraft(withPlayer(screens, draft, seat, player, language))}
        />
      )}
      problem={draft.organiser || players.includes(MINE) ? undefined : words.needsMe}
      submit={{ label: words.create, icon: DoorOpen, busy }}
      onSubmit={() => guard(create)}
      onReset={reset}
    >
      <TermsForm
        hasHints={screens.hasHints}
        terms={{ ...draft.terms, settings }}
        onChange={(change) => setDraft({ ...draft, terms: { ...draft.terms, ...change } })}
      />
    </SetupPage>
  );
}

export default function NewRoomPage({ params }: { readonly params: { rules: string } }) {
  const rules = findRuleSet(params.rules);
  return rules ? <Setup rules={rules} /> : <NotFound />;
}
