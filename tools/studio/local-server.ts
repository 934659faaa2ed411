// An HTTP server for the user's own browser. It listens on loopback, serves a fixed list of files, and refuses requests
// from other sites' pages.
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { type WebSocket, WebSocketServer } from "ws";
import { UserError } from "../../runtime/user-error.ts";

export interface LocalServer {
  url: string;
  close(): void;
}

interface Site {
  /** 0 takes any that is free. */
  port: number;
  /** By path, such as "/" or "/page.js". */
  files: Map<string, string | Uint8Array>;
  onSocket(socket: WebSocket): void;
}

const ADDRESS = "127.0.0.1";
const MOST_MESSAGE_BYTES = 4 << 20;
const TYPES: Record<string, string> = {
  "": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
};
const HEADERS = {
  "Cache-Control": "no-store",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  "Cross-Origin-Resource-Policy": "same-origin",
  // Browsers give a fine clock, which the profiler needs, only to a page that is isolated by these two.
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/** Only the host's name is checked, which another site cannot fake. Any port is allowed, so forwarding works. */
const isLocal = ({ headers: { host, origin } }: IncomingMessage): boolean =>
  /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host ?? "") && (origin === undefined || origin === `http://${host}`);

export async function serveLocally({ port, files, onSocket }: Site): Promise<LocalServer> {
  const server = createServer((request, response) => {
    const path = (request.url ?? "").split("?")[0];
    const file = files.get(path);
    if (!isLocal(request)) response.writeHead(403).end("This server answers only its own page.\n");
    else if (file === undefined || request.method !== "GET") response.writeHead(404).end("There is no such page.\n");
    else {
      const type = TYPES[extname(path)];
      response.writeHead(200, {
        ...HEADERS,
        "Content-Type": type ? `${type}; charset=utf-8` : "application/octet-stream",
      });
      response.end(file);
    }
  });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_MESSAGE_BYTES });
  server.on("upgrade", (request, stream, head) => {
    stream.on("error", () => stream.destroy());
    if (!isLocal(request) || !request.headers.origin) stream.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    else
      sockets.handleUpgrade(request, stream, head, (socket) => onSocket(socket.on("error", () => socket.terminate())));
  });
  await new Promise<void>((resolve, reject) => {
    server.once("error", ({ code }: NodeJS.ErrnoException) => {
      const cause = code === "EADDRINUSE" ? "is in use" : `cannot be opened (${code})`;
      reject(new UserError(`Port ${port} ${cause}. Choose another with --port.`));
    });
    server.listen(port, ADDRESS, resolve);
  });
  return {
    url: `http://${ADDRESS}:${(server.address() as AddressInfo).port}/`,
    close() {
      for (const socket of sockets.clients) socket.close();
      server.close();
      server.closeAllConnections();
    },
  };
}
