import { Trophy } from "lucide-react";
import { startTransition, useEffect, useMemo, useRef, useState } from "react";
import { useLocation } from "wouter";
import { eventTermsSchema } from "../../../event/terms.ts";
import { findRuleSet, RULE_SETS } from "../../../games/index.ts";
import { itemAt } from "../../../rules/result.ts";
import { bilingual } from "../../../text/language.ts";
import { wordsOf } from "../../../text/rule-text.ts";
import { HouseRulesForm } from "../../house-rules/HouseRulesForm.tsx";
import { settingsProblem } from "../../match/SetupForm.tsx";
import { OffersStart } from "../../match/StartFold.tsx";
import { useTapGuard } from "../../match/table.ts";
import { useScreens } from "../../match/use-screens.ts";
import { askForLastingStorage } from "../../room/browser/memberships.ts";
import { TermsForm } from "../../room/lobby/TermsForm.tsx";
import { Button } from "../../ui/Button.tsx";
import { Form } from "../../ui/Form.tsx";
import { Select } from "../../ui/fields.tsx";
import { useLanguage, useWords } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { BottomBar, Fold, Page, Section } from "../../ui/Page.tsx";
import { useStored } from "../../ui/stored.ts";
import { toast } from "../../ui/toast.tsx";
import { createServerEvent } from "../keeper/create.ts";
import { createLocalEvent } from "../keeper/local-keeper.ts";
import { NameFields } from "../NameFields.tsx";
import { type EventDraft, hasHandicap, initialDraft, initialSettings, termsOf, withEvenHp } from "./draft.ts";
import { FormatForm } from "./FormatForm.tsx";
import { PlaceForm } from "./PlaceForm.tsx";

const WORDS = bilingual(
  {
    title: "大会を開く",
    lead: "大会名を入れるだけでも開けます。あとから変えられるのは、大会名と説明だけです。",
    running: "進め方",
    rules: "試合のルール",
    ruleSet: "ルール",
    rooms: "対戦部屋の設定",
    handicap: "1人目と2人目で条件が違います。どちらになるかは、組み合わせで決まります。",
    invalid: "大会名か説明に、使えない文字があります。",
    retrying: (why: string) => `${why}つながり次第、大会を作ります。`,
    create: "この内容で大会を開く",
  },
  {
    title: "Hold an event",
    lead: "A name is all that it needs. Only the name and the description can be changed later.",
    running: "How it runs",
    rules: "The matches' rules",
    ruleSet: "Rule set",
    rooms: "The rooms' settings",
    handicap: "The two fighters are not on equal terms. The pairing decides who is which.",
    invalid: "The name or the description has a character that is not allowed.",
    retrying: (why) => `${why} The event will be made once that passes.`,
    create: "Create the event",
  },
);

const DRAFT_KEY = "new-event.1";
const INITIAL = initialDraft(itemAt(RULE_SETS, 0).id, HAS_ROOMS ? "rooms" : "device");

export default function NewEventPage() {
  const [words, language] = [useWords(WORDS), useLanguage()];
  const [, navigate] = useLocation();
  const [stored, setDraft] = useStored(DRAFT_KEY, INITIAL);
  // The form stays on the page while another rule set's screens load.
  const [rules, setRules] = useState(() => findRuleSet(stored.rules) ?? itemAt(RULE_SETS, 0));
  const draft = { ...INITIAL, ...stored, rules: rules.id, ...(!HAS_ROOMS && { place: INITIAL.place }) };
  const change = (changed: Partial<EventDraft>) => setDraft({ ...draft, ...changed });

  const screens = useScreens(rules);
  const usual = useMemo(() => initialSettings(screens, language), [screens, language]);
  const [kept, setSettings] = useStored(`${DRAFT_KEY}.${rules.id}`, usual);
  const settings = useMemo(() => ({ ...usual, ...kept }), [usual, kept]);
  const terms = termsOf(draft, settings);
  const problem = settingsProblem(screens, terms.match.settings, language);

  const [busy, guard] = useTapGuard();
  const trying = useRef<AbortController>(undefined);
  useEffect(() => () => trying.current?.abort(), []);
  const create = async () => {
    const checked = eventTermsSchema.safeParse(terms).data;
    if (!checked) return toast(words.invalid, "error");
    askForLastingStorage();
    trying.current = new AbortController();
    const { signal } = trying.current;
    const reply = await (HAS_ROOMS && draft.place !== "device"
      ? // A limit or a full disk does not pass while someone waits at a button.
        createServerEvent(checked, signal, ({ code, message }) =>
          code === "unreachable" ? toast(words.retrying(message), "warning") : trying.current?.abort(),
        )
      : createLocalEvent(checked, language));
    if (!reply.ok) return toast(reply.refusal.message, "error");
    change({ name: "", description: "" });
    if (!signal.aborted) navigate(`/event/${reply.value}`, { replace: true });
  };

  return (
    <Page title={words.title}>
      <p className="muted">{words.lead}</p>
      <Form buttonOnly onSubmit={() => !problem && guard(create)}>
        <div className="card stack">
          <NameFields value={draft} onChange={change} />
        </div>
        <Section title={words.running}>
          <FormatForm draft={draft} onChange={change} />
          <PlaceForm draft={draft} onChange={change} />
        </Section>
        <Section title={words.rules}>
          <Select
            label={words.ruleSet}
            options={RULE_SETS.map((value) => ({ value: value.id, label: wordsOf(value, language).title }))}
            value={rules.id}
            onChange={(id) => {
              change({ rules: id });
              startTransition(() => setRules(findRuleSet(id) ?? rules));
            }}
          />
          <OffersStart value={false}>
            <HouseRulesForm
              key={rules.id}
              fixedSeats
              screens={screens}
              lineup={{ settings, looks: [] }}
              onChange={(lineup) => setSettings(withEvenHp(settings, lineup.settings))}
            />
          </OffersStart>
          {hasHandicap(settings) && <Notice tone="warning">{words.handicap}</Notice>}
          {draft.place === "rooms" && (
            <Fold title={words.rooms}>
              <TermsForm
                inEvent
                hasHints={screens.hasHints}
                terms={terms.match}
                onChange={(changed) => change({ play: { ...draft.play, ...changed } })}
              />
            </Fold>
          )}
        </Section>
        <BottomBar>
          {problem ? (
            <Notice tone="error">{problem}</Notice>
          ) : (
            <Button type="submit" variant="primary" size="large" icon={Trophy} busy={busy}>
              {words.create}
            </Button>
          )}
        </BottomBar>
      </Form>
    </Page>
  );
}
