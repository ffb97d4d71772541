import type { TacticsAdjustment, TacticsCommand, TacticsDraft } from "./model/commands.ts";
import type { TacticsEvent } from "./model/events.ts";
import type { TacticsRefusal } from "./model/refusals.ts";
import type { TacticsRequest } from "./model/requests.ts";
import type { TacticsSettings, TacticsSetup } from "./model/settings.ts";
import type { TacticsState } from "./model/state.ts";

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
