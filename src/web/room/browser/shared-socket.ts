import { type Attach, SocketHub } from "../client/socket-hub.ts";
import { SocketLine } from "../client/socket-line.ts";

/** The browser's one socket, in a SharedWorker. A tab that cannot have that opens its own. */
export function sharedSocket(path: string): SocketLine {
  const address = new URL(path, location.href).href.replace(/^http/, "ws");
  const inThisTab = new SocketHub(() => new WebSocket(address)).attach;
  const inWorker: Attach = (hear) => {
    try {
      const { port } = new SharedWorker(new URL("./socket.worker.ts", import.meta.url), {
        type: "module",
        name: address,
      });
      port.onmessage = ({ data }) => hear(data);
      return (message) => port.postMessage(message);
    } catch {
      // There is no SharedWorker here, or it is refused along with the site's storage.
      return inThisTab(hear);
    }
  };
  const line = new SocketLine([inWorker, inThisTab]);
  addEventListener("pagehide", () => line.leave());
  addEventListener("offline", () => line.leave());
  return line;
}
