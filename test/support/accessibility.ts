import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** The text styles whose contrast has passed in this process. Judging contrast is most of axe's work. */
const legibleStyles = new Set();

/** Runs in the page: every rule but contrast. Describing what passes would take longer than checking it. */
async function structureViolations() {
  const { violations } = await axe.run({
    rules: { "color-contrast": { enabled: false } },
    resultTypes: ["violations"],
  });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** Runs in the page: the contrast of each text whose class, font, colour and backgrounds are not known to pass. */
async function judgeContrast(legible) {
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
    element.matches("input, select, textarea") ||
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim());

  const known = new Set(legible.split("\n"));
  const texts = [...document.body.querySelectorAll("*")].filter((each) => hasText(each) && each.checkVisibility());
  const styles = new Map(texts.map((element) => [element, styleOf(element)]));
  const include = texts.filter((element) => !known.has(styles.get(element)));
  if (include.length === 0) return { violations: [], passed: [] };

  const options = { runOnly: ["color-contrast"], elementRef: true, selectors: false };
  const { violations, passes } = await axe.run({ include }, options);
  const nodesOf = (rules) => rules.flatMap(({ nodes }) => nodes);
  const failed = new Set(nodesOf(violations).map(({ element }) => styles.get(element)));
  return {
    violations: nodesOf(violations).map((node) => `color-contrast: ${node.html} ${node.failureSummary}`),
    passed: nodesOf(passes).flatMap(({ element }) =>
      failed.has(styles.get(element)) ? [] : (styles.get(element) ?? []),
    ),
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
  const { violations, passed } = await page.evaluate(judgeContrast, [...legibleStyles].join("\n"));
  for (const style of passed) legibleStyles.add(style);
  return violations;
}
