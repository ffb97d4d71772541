import { sep } from "node:path";
import { fileURLToPath } from "node:url";
import compress from "@fastify/compress";
import helmet from "@fastify/helmet";
import staticFiles from "@fastify/static";
import type { FastifyInstance } from "fastify";

/** The same folder from src/ and from dist/. */
const BUILT_APP = fileURLToPath(new URL("../../../dist/web", import.meta.url));

const SELF = ["'self'"];
const NONE = ["'none'"];

// Helmet's own policy has upgrade-insecure-requests, which blanks the page over plain HTTP on a LAN.
const POLICY = {
  defaultSrc: NONE,
  scriptSrc: SELF,
  styleSrc: SELF,
  fontSrc: SELF,
  connectSrc: SELF,
  workerSrc: SELF,
  manifestSrc: SELF,
  imgSrc: [...SELF, "data:", "blob:"],
  baseUri: NONE,
  formAction: SELF,
  frameAncestors: NONE,
};

export async function serveWebApp(app: FastifyInstance, root = BUILT_APP): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    // Whether the site is HTTPS for good is for the proxy to say. The other two only make warnings over plain HTTP.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    frameguard: { action: "deny" },
  });
  await app.register(compress, { globalDecompression: false });
  await app.register(staticFiles, {
    root,
    cacheControl: false,
    // A part of a file that is then compressed would not be the range that was asked for.
    acceptRanges: false,
    setHeaders(response, path) {
      // The build names everything in assets/ by its content.
      const lasting = path.slice(root.length).includes(`${sep}assets${sep}`);
      response.setHeader("cache-control", lasting ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });
}
