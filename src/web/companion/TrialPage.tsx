import { useEffect, useRef } from "react";
import { useLocation } from "wouter";
import { findRuleSet } from "../../games/index.ts";
import { startMatch } from "../../match/match.ts";
import { playUntilAsked } from "../../match/unasked.ts";
import { unwrap } from "../../rules/result.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import type { Language } from "../../text/language.ts";
import { NotFound } from "../app/NotFound.tsx";
import type { RuleScreens, Trial } from "../match/screens.ts";
import { useScreens } from "../match/use-screens.ts";
import { useLanguage } from "../ui/language.ts";
import { saveNewMatch } from "./saved-match.ts";
import { browserRandom, newSession, type Session } from "./session.ts";

function trialSession(screens: RuleScreens, trial: Trial, language: Language): Session {
  const { settings, looks } = screens.initialLineup(language);
  const bots = settings.fighters.map((_, fighter) => (fighter === 0 ? null : trial.bot));
  const session = newSession(unwrap(startMatch(screens.rules, settings)), { looks, bots, typedDice: false });
  const match = playUntilAsked(session.match, {
    dice: browserRandom,
    onDevice: true,
    skipMoot: session.skipMoot,
    standIn: ({ state }) => trial.prepare?.(state),
  });
  return { ...session, match };
}

function Start({ rules }: { readonly rules: RuleSet }) {
  const [, navigate] = useLocation();
  const [screens, language] = [useScreens(rules), useLanguage()];
  const started = useRef(false);
  useEffect(() => {
    if (!screens.trial || started.current) return;
    started.current = true;
    navigate(saveNewMatch(trialSession(screens, screens.trial, language)), { replace: true });
  }, [screens, language, navigate]);
  return screens.trial ? null : <NotFound />;
}

/** Starts a match against a bot with no questions asked, and gives way to it. */
export default function TrialPage({ params }: { readonly params: { rules: string } }) {
  const rules = findRuleSet(params.rules);
  return rules ? <Start rules={rules} /> : <NotFound />;
}
