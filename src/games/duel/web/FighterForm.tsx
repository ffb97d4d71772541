import { NameForm } from "../../../web/match/NameForm.tsx";
import type { FighterFormProps } from "../../../web/match/screens.ts";
import type { Duel } from "../engine/game.ts";
import { SAMPLE_NAMES } from "../text/keywords.ts";

export const FighterForm = (props: FighterFormProps<Duel>) => <NameForm {...props} samples={SAMPLE_NAMES} />;
