import type { TacticsAdjustment, TacticsCommand, TacticsDraft } from "./commands.ts";
import type { TacticsEvent } from "./events.ts";
import type { TacticsRefusal } from "./refusals.ts";
import type { TacticsRequest } from "./requests.ts";
import type { TacticsSettings, TacticsSetup } from "./settings.ts";
import type { TacticsState } from "./state.ts";

export interface Tactics {
  setup: TacticsSetup;
  settings: TacticsSettings;
  state: TacticsState;
  request: TacticsRequest;
  command: TacticsCommand;
  draft: TacticsDraft;
  adjustment: TacticsAdjustment;
  event: TacticsEvent;
  refusal: TacticsRefusal;
}
