import { NameForm } from "../../../web/match/NameForm.tsx";
import type { FighterFormProps } from "../../../web/match/screens.ts";
import type { Opposed } from "../engine/game.ts";
import { SAMPLE_NAMES } from "../text/keywords.ts";

export const FighterForm = (props: FighterFormProps<Opposed>) => <NameForm {...props} samples={SAMPLE_NAMES} />;
