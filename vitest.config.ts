import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { normalizePath } from "vite";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const SOURCE = normalizePath(resolve(import.meta.dirname, "src")).replace(/[^\w/]/g, (sign) => `\\${sign}`);
// The screens need Vite for their styles.
const SOURCE_WITHOUT_SCREENS = new RegExp(`^${SOURCE}/(?!games/screens|(games/[^/]+/)?web/).*\\.ts$`);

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
    // The extra worker fills the waits for servers and pages.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        test: {
          name: "unit",
          isolate: false,
          include: ["test/**/*.test.ts"],
          exclude: ["test/postgres/**", "test/browser/**", "test/package/**", "test/webkit/**"],
          setupFiles: ["test/support/seed.ts", "test/support/source-lines.ts"],
          execArgv: [
            "--enable-source-maps",
            "--experimental-eventsource",
            "--import",
            "./test/support/native-source.js",
          ],
          server: { deps: { external: [SOURCE_WITHOUT_SCREENS] } },
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: "postgres",
          isolate: false,
          include: ["test/postgres/*.test.ts", "test/server/storage/*.test.ts", "test/server/playing.test.ts"],
          globalSetup: ["test/support/postgres.ts"],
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
          isolate: false,
          include: ["test/browser/**/*.test.ts"],
          testTimeout: 360_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
      {
        test: {
          name: "webkit",
          include: ["test/webkit/*.test.ts"],
          testTimeout: 360_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
