// tsc leaves the output of deleted sources behind, and it would be packed.
import { rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
