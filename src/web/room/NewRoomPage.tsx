import { DoorOpen, RotateCcw } from "lucide-react";
import { useMemo, useRef, useState } from "react";
import { useLocation } from "wouter";
import { botsFor } from "../../analysis/rule-analysis.ts";
import { findRuleSet } from "../../games/index.ts";
import type { CreateRequest } from "../../room/actions.ts";
import { termsSchema } from "../../room/terms.ts";
import type { Access } from "../../room/wire.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { botWords } from "../../text/analysis/names.ts";
import { bilingual, type Language } from "../../text/language.ts";
import { wordsOf } from "../../text/rule-text.ts";
import { NotFound } from "../app/NotFound.tsx";
import { SetupForm, settingsProblem } from "../match/SetupForm.tsx";
import type { Lineup, RuleScreens } from "../match/screens.ts";
import { lookOf, useTapGuard } from "../match/table.ts";
import { useScreens } from "../match/use-screens.ts";
import { Button } from "../ui/Button.tsx";
import { Form } from "../ui/Form.tsx";
import { Select } from "../ui/fields.tsx";
import { useLanguage, useWords } from "../ui/language.ts";
import { Notice } from "../ui/Notice.tsx";
import { BottomBar, Page, Section } from "../ui/Page.tsx";
import { useStored } from "../ui/stored.ts";
import { toast } from "../ui/toast.tsx";
import { call } from "./client/api.ts";
import { newToken, remember } from "./client/memberships.ts";
import { newRequestId } from "./client/sender.ts";
import { characterFor, withCharacter, withStandIn } from "./lobby/stand-ins.ts";
import { type RoomTerms, TermsForm } from "./lobby/TermsForm.tsx";

const WORDS = bilingual(
  {
    title: (rules: string) => `${rules}の部屋を作る`,
    lead: "このままでも作れます。条件もキャラクターも、開始までは変えられます。",
    who: (number: number) => `${number}人目の操作`,
    mine: "自分",
    guest: "招待した相手",
    bot: (name: string) => `CPU（${name}）`,
    brings: "相手が自分のキャラクターを持ち込みます。",
    options: "進め方",
    needsMe: "少なくとも1つの席を「自分」にしてください。",
    create: "この内容で部屋を作る",
    reset: "初期設定に戻す",
  },
  {
    title: (rules) => `Open a room: ${rules}`,
    lead: "It is ready as it stands. Terms and characters can change until the start.",
    who: (number) => `Who plays seat ${number}`,
    mine: "I do",
    guest: "Someone I invite",
    bot: (name) => `Bot (${name})`,
    brings: "They will bring their own character.",
    options: "How to play it",
    needsMe: "Take at least one seat yourself.",
    create: "Open the room",
    reset: "Back to the defaults",
  },
);

/** Anything else is a bot's id. */
const [MINE, GUEST] = [":mine", ":guest"];

interface Plan extends Lineup {
  readonly players: readonly string[];
  readonly terms: RoomTerms;
}

function withPlayer(screens: RuleScreens, plan: Plan, seat: number, player: string, language: Language): Plan {
  const players = plan.players.toSpliced(seat, 1, player);
  if (player === GUEST) return { ...plan, players, settings: withStandIn(plan.settings, seat, language) };
  const { fighter, look = lookOf(plan, seat) } = characterFor(screens, plan.settings, seat, language);
  return {
    ...plan,
    players,
    settings: withCharacter(plan.settings, seat, fighter),
    looks: plan.looks.with(seat, look),
  };
}

/** Each fighter who has no player yet is left for a guest. */
const withGuests = (screens: RuleScreens, plan: Plan, language: Language): Plan =>
  plan.settings.fighters.reduce(
    (filled, _, seat) => (filled.players[seat] ? filled : withPlayer(screens, filled, seat, GUEST, language)),
    plan,
  );

function requestFor(rules: RuleSet, plan: Plan): Omit<CreateRequest, "id"> {
  const seats = plan.players.map((player, seat) =>
    player === GUEST ? {} : { look: lookOf(plan, seat), ...(player === MINE ? { mine: true } : { bot: player }) },
  );
  return { rules: rules.id, terms: { ...plan.terms, settings: plan.settings }, seats };
}

function Setup({ rules }: { readonly rules: RuleSet }) {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [, navigate] = useLocation();
  const screens = useScreens(rules);
  const initial = useMemo(() => {
    const { settings: _, ...terms } = termsSchema.parse({ settings: {} });
    return withGuests(screens, { ...screens.initialLineup(language), players: [MINE], terms }, language);
  }, [screens, language]);
  const [plan, setPlan] = useStored(`new-room.${rules.id}.${rules.version}`, initial);
  const { settings, players } = plan;
  const problem = settingsProblem(screens, settings, language) ?? (players.includes(MINE) ? undefined : words.needsMe);

  const [busy, guard] = useTapGuard();
  const [token] = useState(newToken);
  // Trying the same plan again, after an answer that was lost, arrives at the same room.
  const attempt = useRef({ plan, id: newRequestId() });
  const create = async () => {
    if (attempt.current.plan !== plan) attempt.current = { plan, id: newRequestId() };
    const body = { id: attempt.current.id, ...requestFor(rules, plan) };
    const reply = await call<Access>("rooms", { method: "POST", token, body });
    if (!reply.ok) return toast(reply.refusal.message, "error");
    remember(reply.value.room, { token, player: reply.value.player ?? undefined });
    if (plan.terms.startsAt !== null) setPlan({ ...plan, terms: { ...plan.terms, startsAt: null } });
    navigate(`/room/${reply.value.room}`, { replace: true });
  };

  const options = [
    { value: MINE, label: words.mine },
    { value: GUEST, label: words.guest },
    ...botsFor(rules).map(({ id }) => ({ value: id, label: words.bot(botWords(rules, id, language).name) })),
  ];
  return (
    <Page title={words.title(wordsOf(rules, language).title)}>
      <p className="muted">{words.lead}</p>
      <Form onSubmit={() => !problem && guard(create)}>
        <SetupForm
          screens={screens}
          lineup={plan}
          onChange={(lineup, removed) => {
            const kept = players.filter((_, seat) => seat !== removed);
            setPlan(withGuests(screens, { ...plan, ...lineup, players: kept }, language));
          }}
          standIn={(seat) =>
            players[seat] === GUEST && (
              <div>
                <b>{settings.fighters[seat]?.name}</b>
                <p className="muted">{words.brings}</p>
              </div>
            )
          }
          seat={(seat) => (
            <Select
              label={words.who(seat + 1)}
              options={options}
              value={players[seat] ?? GUEST}
              onChange={(player) => setPlan(withPlayer(screens, plan, seat, player, language))}
            />
          )}
        />
        <Section title={words.options}>
          <TermsForm
            hasHints={screens.hasHints}
            terms={{ ...plan.terms, settings }}
            onChange={(change) => setPlan({ ...plan, terms: { ...plan.terms, ...change } })}
          />
        </Section>
        {plan !== initial && (
          <Button variant="quiet" size="small" icon={RotateCcw} onClick={() => setPlan(undefined)}>
            {words.reset}
          </Button>
        )}
        <BottomBar>
          {problem ? (
            <Notice tone="error">{problem}</Notice>
          ) : (
            <Button type="submit" variant="primary" size="large" icon={DoorOpen} busy={busy}>
              {words.create}
            </Button>
          )}
        </BottomBar>
      </Form>
    </Page>
  );
}

export default function NewRoomPage({ params }: { readonly params: { rules: string } }) {
  const rules = findRuleSet(params.rules);
  return rules ? <Setup rules={rules} /> : <NotFound />;
}
