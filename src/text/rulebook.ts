/** One section of a rules page. */
export interface RuleSection {
  /** What the log links to. The same in both languages. */
  readonly id: string;
  readonly title: string;
  readonly blocks: readonly RuleBlock[];
}

export type RuleBlock =
  | string
  /** Our decision on a point that the rule text leaves open. */
  | { readonly ruling: string }
  | { readonly list: readonly string[] }
  | { readonly terms: readonly (readonly [term: string, meaning: string])[] }
  /** The first row is the heading. */
  | { readonly table: readonly (readonly string[])[] };
