import type { ChangeEvent, CompositionEvent } from "react";
import { characterCount, firstCharacters, isLongerThan } from "../../rules/characters.ts";

type Box = HTMLInputElement | HTMLTextAreaElement;

/** Cuts short what was just entered, which ends at the caret. */
function cutToFit(box: Box, limit: number): void {
  if (!isLongerThan(box.value, limit)) return;
  const caret = box.selectionEnd ?? box.value.length;
  const after = firstCharacters(box.value.slice(caret), limit);
  const before = firstCharacters(box.value.slice(0, caret), limit - characterCount(after));
  box.value = before + after;
  box.setSelectionRange(before.length, before.length);
}

/** A box's handlers in place of `maxLength`, which counts 𠮷 as two. Japanese input is left alone until it is confirmed. */
export function limitedText(limit: number | undefined, onChange: (text: string) => void) {
  return {
    onChange({ target, nativeEvent }: ChangeEvent<Box>) {
      if (limit !== undefined && !(nativeEvent as InputEvent).isComposing) cutToFit(target, limit);
      onChange(target.value);
    },
    onCompositionEnd({ currentTarget }: CompositionEvent<Box>) {
      if (limit === undefined || !isLongerThan(currentTarget.value, limit)) return;
      cutToFit(currentTarget, limit);
      onChange(currentTarget.value);
    },
  };
}
