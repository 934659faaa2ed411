// `cartwheel dev`: builds and watches the cart, and serves the page in which it runs.
import { realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { WebSocket } from "ws";
import { z } from "zod";
import { engineBytes } from "../../../runtime/hosts/canvas/engine.ts";
import { UserError } from "../../../runtime/user-error.ts";
import { loadBoard } from "../../boards/board.ts";
import { CartFiles } from "../../build/cart-files.ts";
import { findManifest } from "../../build/manifest.ts";
import { isSource } from "../../build/open-cart.ts";
import type { FunctionCost } from "../../estimate/profile.ts";
import { webFile } from "../../export/player-html.ts";
import { type LocalServer, serveLocally } from "../local-server.ts";
import type { Outcome, ServerMessage } from "../protocol.ts";
import { boardsOnOffer } from "./boards.ts";
import { StudioBuilder } from "./builder.ts";
import { DeviceFollower } from "./device.ts";
import { fileEdit } from "./editing/file-edits.ts";
import { FileWriter } from "./editing/file-writer.ts";
import { profileRun } from "./function-costs.ts";
import { CartWatcher } from "./watcher.ts";

export interface StudioOptions {
  port?: number;
  board?: string;
  allowOutside?: boolean;
}

/** The browser keeps saved data and settings by address, so the studio tries the same port each time. */
const USUAL_PORT = 7570;

const pageMessage = z.discriminatedUnion("type", [
  z.object({ type: z.literal("write"), ticket: z.int(), edit: z.union([fileEdit, z.enum(["undo", "redo"])]) }),
  z.object({ type: z.literal("source"), path: z.string(), line: z.int() }),
  z.object({ type: z.literal("device"), follow: z.boolean(), port: z.string() }),
  z.object({ type: z.literal("profile"), ticket: z.int(), board: z.string(), recording: z.string() }),
]);

export type PageMessage = z.infer<typeof pageMessage>;

const failure = (error: unknown): Outcome => ({
  failed: true,
  text: error instanceof UserError ? error.message : "The studio could not do that.",
});

function siteFiles(): Map<string, string | Uint8Array> {
  return new Map<string, string | Uint8Array>([
    ["/", webFile("studio.html")],
    ...["studio.js", "studio.css", "studio-worker.js"].map((name): [string, string] => [`/${name}`, webFile(name)]),
    ...Object.entries(engineBytes()).map(([name, bytes]): [string, Uint8Array] => [`/${name}.bin`, bytes]),
  ]);
}

function manifestOf(path: string): { folder: string; manifestName: string } {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UserError(`${path}: there is no such file or folder.`);
  if (!isSource(path))
    throw new UserError(`${path}: the studio needs a cart's folder. "cartwheel run" plays a cart that is built.`);
  return stats.isDirectory()
    ? { folder: realpathSync(path), manifestName: findManifest(path) }
    : { folder: realpathSync(dirname(path)), manifestName: basename(path) };
}

/** `onMessage` hears all that every page is told. */
export async function startStudio(
  path: string,
  options: StudioOptions,
  onMessage: (message: ServerMessage) => void = () => {},
): Promise<LocalServer> {
  const { folder, manifestName } = manifestOf(path);
  const manifest = join(folder, manifestName);
  const board = options.board ? loadBoard(options.board) : undefined;
  const boards = boardsOnOffer(board);
  const hello: ServerMessage = { type: "hello", boards, board: board?.name };
  const pages = new Set<WebSocket>();
  const tellAll = (message: ServerMessage): void => {
    for (const page of pages) page.send(JSON.stringify(message));
    onMessage(message);
  };
  const builder = new StudioBuilder(manifest, options.allowOutside);
  const watcher = new CartWatcher(folder, builder, tellAll);
  const device = new DeviceFollower([...(options.allowOutside ? ["--allow-outside"] : []), manifest], tellAll);
  const writer = new FileWriter(manifestName, builder, watcher);

  const profiling = new Map<WebSocket, AbortController>();

  /** A page's next request ends its last. */
  async function profile(page: WebSocket, name: string, recording: string): Promise<FunctionCost[]> {
    profiling.get(page)?.abort();
    const controller = new AbortController();
    profiling.set(page, controller);
    const { build } = watcher.latest;
    if (build?.type !== "build") throw new UserError("The cart does not build.");
    if (!boards.some((offered) => offered.name === name)) throw new UserError("The studio has no such board.");
    const chosen = name === board?.name ? board : loadBoard(name);
    return profileRun(build.build.release, chosen, recording, controller.signal);
  }

  async function answer(page: WebSocket, message: PageMessage): Promise<ServerMessage | undefined> {
    if (message.type === "profile") {
      const result = await profile(page, message.board, message.recording).then(
        (costs) => ({ costs }),
        (error) => ({ failure: failure(error).text }),
      );
      return { type: "profile", ticket: message.ticket, ...result };
    }
    if (message.type === "source") {
      if (!builder.files.has(join(folder, message.path))) throw new UserError(`"${message.path}" is not in the cart.`);
      return { ...message, text: new CartFiles(folder).readText(message.path) };
    }
    if (message.type === "device") return void (message.follow ? device.start(message.port) : device.stop());
    const { edit, ticket } = message;
    const outcome = await (typeof edit === "string" ? writer.travel(edit) : writer.apply(edit)).catch(failure);
    tellAll(writer.history);
    return { type: "outcome", ticket, ...outcome };
  }

  function onSocket(page: WebSocket): void {
    const tell = (message?: ServerMessage): void => message && page.send(JSON.stringify(message));
    pages.add(page);
    page.on("close", () => {
      pages.delete(page);
      profiling.get(page)?.abort();
      profiling.delete(page);
    });
    page.on("message", async (data) => {
      try {
        tell(await answer(page, pageMessage.parse(JSON.parse(data.toString()))));
      } catch (error) {
        tell({ type: "notice", ...failure(error) });
      }
    });
    tell(writer.history);
    const { build, swap, broken } = watcher.latest;
    for (const message of [hello, build?.type === "build" ? { ...build, swapped: false } : build, swap, broken])
      tell(message);
    if (device.following) tell({ type: "device", following: true, text: "Saves are being sent." });
  }

  const site = { files: siteFiles(), onSocket };
  const server = await serveLocally({ ...site, port: options.port ?? USUAL_PORT }).catch(async (error) => {
    if (options.port === undefined) return serveLocally({ ...site, port: 0 });
    await watcher.close();
    throw error;
  });
  await watcher.start();
  return {
    url: server.url,
    close() {
      device.stop();
      server.close();
      void watcher.close();
    },
  };
}
