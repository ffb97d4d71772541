import "./app/no-eval.ts";
import "./app/turned-screen.ts";
import "./ui/theme.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./app/App.tsx";

createRoot(document.getElementById("app") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

// Plain HTTP has no service workers, and the page works without one.
navigator.serviceWorker?.register("./sw.js").catch(console.warn);
