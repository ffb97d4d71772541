import { placeholder, STOCK_NAMES, type StockTemplate, stockTemplate } from "../../../text/forum/template.ts";
import type { Template } from "../../../text/forum/template-link.ts";
import type { Language } from "../../../text/language.ts";
import { useLanguage } from "../../ui/language.ts";
import { readStored, useStored } from "../../ui/stored.ts";

export interface ListedTemplate extends Template {
  readonly id: string;
  readonly own: boolean;
}

interface Kept {
  readonly chosen: string;
  readonly own: readonly Template[];
}

const idOf = ({ name }: Template) => `own:${name}`;

/** Format 1 kept two switches under `post`. They choose the template until the player does. */
function firstChoice(language: Language): Kept {
  const { short, board } = readStored<{ short: boolean; board: boolean }>("post") ?? { short: true, board: false };
  if (short || !board) return { chosen: board ? "board" : short ? "short" : "full", own: [] };
  const names = STOCK_NAMES[language];
  const both = {
    name: `${names.full} + ${names.board}`,
    text: `${stockTemplate("full", language)}\n${placeholder("board", language)}`,
  };
  return { chosen: idOf(both), own: [both] };
}

/** The templates on this device, shared by all of its matches. */
export function useTemplates() {
  const language = useLanguage();
  const [kept, setKept] = useStored("post-templates", firstChoice(language));
  const stock = (id: StockTemplate) => ({
    id,
    own: false,
    name: STOCK_NAMES[language][id],
    text: stockTemplate(id, language),
  });
  const all: ListedTemplate[] = [
    ...(Object.keys(STOCK_NAMES[language]) as StockTemplate[]).map(stock),
    ...kept.own.map((template) => ({ ...template, id: idOf(template), own: true })),
  ];
  const without = (id?: string) => kept.own.filter((template) => idOf(template) !== id);
  return {
    all,
    chosen: all.find(({ id }) => id === kept.chosen) ?? stock("short"),
    choose: (id: string) => setKept({ ...kept, chosen: id }),
    /** Keeps and chooses it, in place of the one with the id `over`. Its name must be free. */
    keep: (template: Template, over?: string) => setKept({ chosen: idOf(template), own: [...without(over), template] }),
    remove: (id: string) => setKept({ ...kept, own: without(id) }),
  };
}
