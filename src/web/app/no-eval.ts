// zod probes for `eval`, which a strict CSP reports. Import this first in each entry point, workers too.
import { config } from "zod/v4/core";

config({ jitless: true });
