/** What a match comes to, worked out and not sampled. A match that is still on after `maxTurns` counts as that long. */
export interface ExactOutlook {
  /** Chances. `wins` is by side. */
  readonly wins: readonly number[];
  readonly draws: number;
  readonly unfinished: number;
  readonly meanTurns: number;
  readonly meanPosts: number;
  /** The chance of each length, from one turn up. */
  readonly lengths: readonly number[];
  /** As in a `LabReport`. */
  readonly firstMoverEdge: number;
}
