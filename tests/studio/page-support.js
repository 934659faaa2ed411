// The studio's page, worked as a user works it.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../runtime/package-root.ts";
import { newPage } from "../support/browser.js";
import { folderWith } from "../support/carts.js";
import { startDev, stopServers } from "../support/servers.js";

const PATIENCE_MS = 90_000;
const pages = [];
let pageErrors = [];

afterEach(async () => {
  await Promise.all([...pages.splice(0).map((page) => page.context().close()), stopServers()]);
  const errors = pageErrors;
  pageErrors = [];
  expect(errors).toEqual([]);
}, PATIENCE_MS);

export const pageTest = (name, body) => test(name, body, 300_000);

/** Tries until it passes, and then fails as its last try did. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await new Promise((resolve) => setTimeout(resolve, 50))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** It is closed after the test, which fails if the page has thrown. */
export async function openPage(address) {
  const page = await newPage({ viewport: { width: 1280, height: 720 } });
  pages.push(page);
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => pageErrors.push(error.stack));
  await page.goto(address);
  return page;
}

export const pixelOf = (canvas, x, y) =>
  canvas.evaluate(
    (screen, at) => [
      ...screen
        .getContext("2d")
        .getImageData(...at, 1, 1)
        .data.slice(0, 3),
    ],
    [x, y],
  );

/** A new cart's folder, as `cartwheel new` makes it. */
export function fromTemplate(name) {
  const folder = folderWith();
  cpSync(packagePath("tools/templates", name), folder, { recursive: true });
  return folder;
}

/** `files` may be a folder. */
export async function openStudio(files, ...options) {
  const folder = typeof files === "string" ? files : folderWith(files);
  const server = await startDev(folder, ...options);
  const page = await openPage(server.address);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const field = (name) => page.getByLabel(name, { exact: true });
  const readout = (name) => page.locator(`[data-readout=${name}]`).textContent();
  const frame = async () => Number(await readout("frame"));
  const menu = (name) => page.locator("header summary", { hasText: name }).click();
  return {
    ...{ folder, server, page, button, field, readout, frame, menu },
    read: (path) => readFileSync(join(folder, path), "utf8"),
    save: (path, content) => writeFileSync(join(folder, path), content),
    reach: (wanted) => eventually(async () => expect(await frame()).toBeGreaterThanOrEqual(wanted)),
    logged: (text) => page.getByRole("log").getByText(text).first().waitFor(),
    shows: (name, value) => eventually(async () => expect(await field(name).inputValue()).toBe(value)),
    select: (name) => page.locator(".list").getByRole("button", { name }).first().click(),
    async enter(name, text) {
      await field(name).fill(text);
      await field(name).press("Enter");
    },
    async tick(menuName, label) {
      await menu(menuName);
      await field(label).check();
      await page.keyboard.press("Escape");
    },
    /** Also pauses. */
    async seek(wanted) {
      await field("Timeline").fill(`${wanted}`);
      await field("Timeline").blur();
      await eventually(async () => expect(await frame()).toBe(wanted));
    },
    /** At a pixel of the game's screen. */
    async clickGame(x, y) {
      const screen = page.locator("canvas.screen");
      const box = await screen.boundingBox();
      const zoom = box.width / (await screen.evaluate(({ width }) => width));
      await page.mouse.click(box.x + (x + 0.5) * zoom, box.y + (y + 0.5) * zoom);
    },
    pixel: (x, y) => pixelOf(page.locator("canvas.screen"), x, y),
    async openReplay(path) {
      await menu("Run");
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button("Open replay…").click()]);
      await chooser.setFiles(path);
    },
    /** The path of the file that a button gives. */
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      return download.path();
    },
  };
}
