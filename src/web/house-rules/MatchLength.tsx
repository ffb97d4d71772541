import { useScreens } from "../match/use-screens.ts";
import { type LengthProps, UsualLength } from "./UsualLength.tsx";

/** The usual length, with the rule set's own note. A rule set's screens use `UsualLength`, since this loads them. */
export function MatchLength(props: LengthProps) {
  const { LengthNote } = useScreens(props.rules);
  return <UsualLength {...props} LengthNote={LengthNote} />;
}
