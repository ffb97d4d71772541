import type { HouseRule } from "../../text/house-rule.ts";

// A rule on its way from its own page to a set-up, which alone knows the fighters to put under it.

let arriving: HouseRule | undefined;

export function sendToSetup(rule: HouseRule): void {
  arriving = rule;
}

export function takeArriving(rulesId: string): HouseRule | undefined {
  const rule = arriving;
  arriving = undefined;
  return rule?.rules.id === rulesId ? rule : undefined;
}
