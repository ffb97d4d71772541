// Vitest corrects a stack's lines only in the modules that it loads itself, which leaves out those of native-source.js.
import { findSourceMap } from "node:module";
import { fileURLToPath } from "node:url";

const describeStack = Error.prepareStackTrace;

Error.prepareStackTrace = (error, calls) =>
  describeStack(error, calls).replace(/(file:\S+\.ts):(\d+):(\d+)/g, (place, url, line, column) => {
    const origin = findSourceMap(url)?.findOrigin(Number(line), Number(column));
    return origin?.lineNumber ? `${fileURLToPath(url)}:${origin.lineNumber}:${origin.columnNumber}` : place;
  });
