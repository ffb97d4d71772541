import type { ComponentProps } from "react";
import { TextField } from "./fields.tsx";

/** A field whose value is always fit for `oneLine`: a pasted tab becomes a space, and leaving it trims the ends. */
export function LineField({ onChange, ...field }: ComponentProps<typeof TextField>) {
  return (
    <TextField
      {...field}
      onChange={(text) => onChange(text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, " "))}
      onBlur={() => field.value !== field.value.trim() && onChange(field.value.trim())}
    />
  );
}
