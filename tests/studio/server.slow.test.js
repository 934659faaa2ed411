import { once } from "node:events";
import { appendFileSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { Server } from "node:net";
import { join } from "node:path";
import { jest } from "@jest/globals";
import WebSocket from "ws";
import { sceneId } from "../../tools/studio/server/declarations.ts";
import { startStudio } from "../../tools/studio/server/studio.ts";
import { cartwheel, folderWith, oneScript } from "../support/carts.js";

jest.setTimeout(120_000);

const OUTSIDE = "objects: { it: { script: it.js } } # outside\n";
const studios = [];
afterEach(() => {
  for (const studio of studios.splice(0)) studio.close();
  jest.restoreAllMocks();
});

/** A studio for a cart in a folder "cart", beside which lies "outside.yaml". */
async function serve({ scene = "main.yaml", allowOutside } = {}) {
  const home = folderWith({
    "outside.yaml": OUTSIDE,
    "cart/cart.yaml": { name: "test", scenes: { main: scene } },
    "cart/main.yaml": { objects: { it: { script: "it.js" } } },
    "cart/it.js": "let n = 1;",
    "cart/notes.txt": "private",
  });
  const studio = await startStudio(join(home, "cart"), { port: 0, allowOutside });
  studios.push(studio);
  return { home, url: new URL(studio.url) };
}

async function statusOf({ port }, path, options = {}) {
  const [response] = await once(request({ host: "127.0.0.1", port, path, ...options }).end(), "response");
  return response.resume().statusCode;
}

async function connect(url, options = { origin: url.origin }) {
  const socket = new WebSocket(`ws://${url.host}/`, options);
  const heard = [];
  socket.on("message", (data) => heard.push(JSON.parse(data)));
  await once(socket, "open");
  const next = async (...types) => {
    for (;;) {
      const at = heard.findIndex(({ type }) => types.includes(type));
      if (at >= 0) return heard.splice(0, at + 1).at(-1);
      await once(socket, "message");
    }
  };
  const ask = (message) => {
    socket.send(typeof message === "string" ? message : JSON.stringify(message));
    return next("notice", "source", "outcome");
  };
  return { next, ask };
}

const keepIn = (id) => ({ type: "write", ticket: 1, edit: { kind: "keep", id, home: id, key: "x", value: 5 } });
const keep = keepIn(sceneId("main", "it"));

test("it listens on loopback only", async () => {
  const listen = jest.spyOn(Server.prototype, "listen");
  await serve();
  expect(listen.mock.contexts.map((server) => server.address().address)).toEqual(["127.0.0.1"]);
});

test("it answers its own page, and no other host or origin", async () => {
  const { url } = await serve();
  expect(await statusOf(url, "/")).toBe(200);
  expect(await statusOf(url, "/", { headers: { host: `localhost:${url.port}` } })).toBe(200);
  for (const headers of [
    { host: `other.example:${url.port}` },
    { host: "localhost.other.example" },
    { origin: "http://other.example" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { host: "other.example", origin: "http://other.example" },
  ]) {
    expect(await statusOf(url, "/", { headers })).toBe(403);
    await expect(connect(url, { headers: { origin: url.origin, ...headers } })).rejects.toThrow("403");
  }
  await expect(connect(url, {})).rejects.toThrow("403");
});

test("it serves no file by its path", async () => {
  const { url, home } = await serve();
  for (const path of ["/it.js", "/../outside.yaml", "/%2e%2e/outside.yaml", join(home, "outside.yaml")])
    expect(await statusOf(url, path)).toBe(404);
  expect(await statusOf(url, "/", { method: "PUT" })).toBe(404);
});

test("it shows only the sources that the cart uses", async () => {
  const { url, home } = await serve();
  const { ask } = await connect(url);
  expect(await ask({ type: "source", path: "it.js", line: 1 })).toMatchObject({ text: "let n = 1;" });
  for (const path of ["notes.txt", "../outside.yaml", join(home, "outside.yaml")])
    expect(await ask({ type: "source", path, line: 1 })).toMatchObject({
      failed: true,
      text: expect.stringContaining("not in the cart"),
    });
});

test.each(["a path", "a link"])("it neither shows nor writes a file outside, reached by %s", async (way) => {
  const scene = way === "a path" ? "../outside.yaml" : "main.yaml";
  const { url, home } = await serve({ scene, allowOutside: true });
  const { ask } = await connect(url);
  if (way === "a link") {
    symlinkSync(join(home, "outside.yaml"), join(home, "link"));
    renameSync(join(home, "link"), join(home, "cart/main.yaml"));
  }
  for (const message of [keep, { type: "source", path: scene, line: 1 }])
    expect(await ask(message)).toMatchObject({
      failed: true,
      text: expect.stringContaining("outside the cart's folder"),
    });
  expect(readFileSync(join(home, "outside.yaml"), "utf8")).toBe(OUTSIDE);
});

test("a message that makes no sense is refused, and the next is answered", async () => {
  const { ask } = await connect((await serve()).url);
  for (const message of ["{", "null", { type: "other" }, keepIn(sceneId("constructor", "it"))])
    expect(await ask(message)).toMatchObject({ failed: true });
  expect(await ask(keep)).toMatchObject({ failed: false, text: 'Wrote "x" to main.yaml.' });
});

test("a script's save is a swap and then a whole build, and a page that opens later gets the latest", async () => {
  const { url, home } = await serve();
  const { next } = await connect(url);
  const first = await next("build");
  writeFileSync(join(home, "cart/it.js"), "let n = 2;");
  const { code } = await next("swap", "build");
  expect(code.scripts).not.toEqual(first.build.code.scripts);
  expect(await next("build")).toMatchObject({ swapped: true, build: { code } });
  expect(await (await connect(url)).next("build")).toMatchObject({ swapped: false, build: { code } });
});

test("a comment added to the manifest after a swap leaves the run alone", async () => {
  const { url, home } = await serve();
  const { next } = await connect(url);
  await next("build");
  writeFileSync(join(home, "cart/it.js"), "let n = 2;");
  await next("swap");
  appendFileSync(join(home, "cart/cart.yaml"), "# why\n");
  for (let count = 0; count < 2; count++) expect((await next("build")).swapped).toBe(true);
  appendFileSync(join(home, "cart/cart.yaml"), "title: New\n");
  expect((await next("build")).swapped).toBe(false);
});

test("a port that is taken, a missing cart and a built one are refused", async () => {
  const { url } = await serve();
  const folder = folderWith({ ...oneScript(""), "built.cart": "" });
  for (const [path, port, cause] of [
    [folder, url.port, "is in use"],
    [join(folder, "missing"), "0", "no such file"],
    [join(folder, "built.cart"), "0", "needs a cart's folder"],
  ])
    expect(cartwheel(["dev", path, "--no-open", "--port", port])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
});
