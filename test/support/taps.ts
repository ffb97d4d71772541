const KEY = "taps counted";

/**
 * Counts the page's real presses from now on, reloads included. Text that is filled in or pasted counts as one.
 * The function that it gives returns the count since it was last called.
 */
export async function countTaps(page) {
  let taps = 0;
  await page.exposeFunction(KEY, () => taps++);
  const listen = (key) => {
    window.tapsSent = [];
    const count = ({ isTrusted }) => isTrusted && window.tapsSent.push(window[key]());
    addEventListener("pointerdown", count, true);
    addEventListener("beforeinput", count, true);
  };
  await page.addInitScript(listen, KEY);
  await page.evaluate(listen, KEY);
  return async () => {
    await page.evaluate(() => Promise.all(window.tapsSent));
    const counted = taps;
    taps = 0;
    return counted;
  };
}
