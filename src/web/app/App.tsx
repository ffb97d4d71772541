import { Languages, Moon, Sun } from "lucide-react";
import { Suspense, useEffect } from "react";
import { Link, Router, useLocation } from "wouter";
import { bilingual } from "../../text/language.ts";
import { StalledLoad } from "../room/StalledLoad.tsx";
import { Unsent } from "../room/Unsent.tsx";
import { Button } from "../ui/Button.tsx";
import { useLanguageSetting, useWords } from "../ui/language.ts";
import { useStored } from "../ui/stored.ts";
import { Toasts } from "../ui/toast.tsx";
import styles from "./App.module.css";
import { CrashGuard } from "./CrashGuard.tsx";
import { Routes } from "./routes.tsx";
import { useAddress } from "./use-address.ts";

const WORDS = bilingual(
  { home: "Mogisen 模擬戦 トップへ", light: "明るい配色にする", dark: "暗い配色にする", loading: "読み込み中…" },
  { home: "Mogisen 模擬戦 front page", light: "Use the light theme", dark: "Use the dark theme", loading: "Loading…" },
);

function ThemeButton() {
  const words = useWords(WORDS);
  const [theme, setTheme] = useStored<"light" | "dark" | "system">("theme", "system");
  useEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const dark = theme === "system" ? systemIsDark : theme === "dark";
  const toggle = () => setTheme(dark !== systemIsDark ? undefined : dark ? "light" : "dark");
  return (
    <Button variant="quiet" icon={dark ? Sun : Moon} iconOnly onClick={toggle}>
      {dark ? words.light : words.dark}
    </Button>
  );
}

function LanguageButton() {
  const [language, setLanguage] = useLanguageSetting();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  const other = language === "ja" ? "en" : "ja";
  return (
    <Button variant="quiet" size="small" icon={Languages} lang={other} onClick={() => setLanguage(other)}>
      {other === "ja" ? "日本語" : "English"}
    </Button>
  );
}

function Screen() {
  const words = useWords(WORDS);
  const [location] = useLocation();
  // A room's key may be dropped from its address, which is no new screen.
  const screen = location.split("?")[0];
  useEffect(() => {
    if (screen) scrollTo(0, 0);
  }, [screen]);
  return (
    <main className={styles.main}>
      <CrashGuard key={screen}>
        <Suspense
          fallback={
            <div className={`stack ${styles.loading}`}>
              <p>{words.loading}</p>
              {HAS_ROOMS && location.startsWith("/room/") && <StalledLoad />}
            </div>
          }
        >
          <Routes />
        </Suspense>
      </CrashGuard>
    </main>
  );
}

export function App() {
  return (
    <Router hook={useAddress}>
      <header className={styles.header}>
        <Link href="/" className={styles.brand} aria-label={useWords(WORDS).home}>
          <img src="./icon.svg" alt="" width={36} height={36} />
          Mogisen <small lang="ja">模擬戦</small>
        </Link>
        <LanguageButton />
        <ThemeButton />
      </header>
      {HAS_ROOMS && <Unsent />}
      <Screen />
      <Toasts />
    </Router>
  );
}
