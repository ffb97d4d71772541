import { SocketHub } from "../client/socket-hub.ts";

// The worker is named after the socket's address.
const hub = new SocketHub(() => new WebSocket(self.name));

addEventListener("connect", (event) => {
  for (const port of (event as MessageEvent).ports) {
    const speak = hub.attach((message) => port.postMessage(message));
    port.onmessage = ({ data }) => speak(data);
  }
});
