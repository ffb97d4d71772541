import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** The text styles whose contrast has passed in this process, and the texts that axe could not judge. */
const settled = new Set();

/** Runs in the page: every rule but contrast. Describing what passes would take longer than checking it. */
async function structureViolations() {
  const { violations } = await axe.run({
    rules: { "color-contrast": { enabled: false } },
    resultTypes: ["violations"],
  });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** Runs in the page: the contrast of each text whose class, font, colour and backgrounds are not known to pass. */
async function judgeContrast(settled) {
  const backdrops = new Map([[null, ""]]);
  function backdropOf(element) {
    if (!backdrops.has(element)) {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
      const layer = `${backgroundColor} ${backgroundImage} ${opacity};`;
      backdrops.set(element, (layer === "rgba(0, 0, 0, 0) none 1;" ? "" : layer) + backdropOf(element.parentElement));
    }
    return backdrops.get(element);
  }
  function styleOf(element) {
    const { color, fontSize, fontWeight, textShadow } = getComputedStyle(element);
    return [element.classList, color, fontSize, fontWeight, textShadow, backdropOf(element)].join(" ");
  }
  const hasText = (element) =>
    element.matches("input:not([type=radio], [type=checkbox], [type=range], [type=color]), select, textarea") ||
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  // axe passes over the rest too, but only after it has mapped the whole page.
  const isRead = (element) => element.checkVisibility() && !element.closest(".visually-hidden, button:disabled");
  const root = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;

  const known = new Set(settled.split("\n"));
  const texts = [...root.querySelectorAll("*")].filter((each) => hasText(each) && isRead(each));
  const styles = new Map(texts.map((element) => [element, styleOf(element)]));
  const styledText = (element) => `${styles.get(element)} ${JSON.stringify(element.textContent)}`;
  const include = texts.filter((element) => !known.has(styles.get(element)) && !known.has(styledText(element)));
  if (include.length === 0) return { violations: [], passed: [] };

  const options = { runOnly: ["color-contrast"], elementRef: true, selectors: false };
  const { violations, passes, incomplete } = await axe.run({ include }, options);
  const nodesOf = (rules) => rules.flatMap(({ nodes }) => nodes);
  const failed = new Set(nodesOf(violations).map(({ element }) => styles.get(element)));
  const sound = (rules) =>
    nodesOf(rules).flatMap(({ element }) => (styles.has(element) && !failed.has(styles.get(element)) ? element : []));
  return {
    violations: nodesOf(violations).map((node) => `color-contrast: ${node.html} ${node.failureSummary}`),
    passed: [...sound(passes).map((element) => styles.get(element)), ...sound(incomplete).map(styledText)],
  };
}

async function loadAxe(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE};null`);
}

export async function structureFaults(page) {
  await loadAxe(page);
  return page.evaluate(structureViolations);
}

export async function contrastFaults(page) {
  await loadAxe(page);
  const { violations, passed } = await page.evaluate(judgeContrast, [...settled].join("\n"));
  for (const style of passed) settled.add(style);
  return violations;
}
