import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const QUICK_IMPORTS = {
  // Files that share a worker share its modules, so a test must undo its spies and fake timers.
  isolate: false,
  execArgv: ["--import", "./test/support/native-source.js"],
  // The screens need Vite for their styles.
  server: { deps: { external: [/\/src\/(?!games\/screens|(games\/[^/]+\/)?web\/)((?!\/src\/).)*\.ts$/] } },
};

const LONGEST_FIRST = ["package", "webkit", "browser", "postgres", "unit"];

/** Short files come last, so that no core waits long for the end. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ project }: TestSpecification) => LONGEST_FIRST.indexOf(project.name);
    return (await super.sort(files)).sort((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  test: {
    // Vitest's default leaves a core idle, and one worker more than there are cores fills the waits for servers and pages.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/postgres/**", "test/browser/**", "test/package/**", "test/webkit/**"],
          setupFiles: ["test/support/seed.ts"],
          ...QUICK_IMPORTS,
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: "postgres",
          include: ["test/postgres/*.test.ts", "test/server/storage/*.test.ts", "test/server/playing.test.ts"],
          globalSetup: ["test/support/postgres.ts"],
          ...QUICK_IMPORTS,
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: "package",
          include: ["test/package/*.test.ts"],
          testTimeout: 900_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          ...QUICK_IMPORTS,
          testTimeout: 180_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
      {
        test: {
          name: "webkit",
          include: ["test/webkit/*.test.ts"],
          testTimeout: 180_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
