// `cartwheel export`: a cart and the engine in one HTML file.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { readCart } from "../../runtime/cart/cart-file.ts";
import { engineBytes, quickJsFile } from "../../runtime/hosts/canvas/engine.ts";
import type { ExportPayload } from "../../runtime/hosts/web/exported-page.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { escapeHtml, playerHtml, webFile } from "./player-html.ts";

const pack = (content: Uint8Array | string): string => gzipSync(content, { level: 9 }).toString("base64");

/** The page is a copy of the engine and of QuickJS, whose licences ask to go with every copy. */
function licences(): string {
  const texts = [packagePath("LICENSE"), join(dirname(quickJsFile()), "../LICENSE")].map((file) =>
    readFileSync(file, "utf8"),
  );
  return `<template id="licences">\nThese cover the engine, not the game.\n\n${escapeHtml(texts.join("\n"))}</template>\n`;
}

export function exportPage(cart: Uint8Array): string {
  const { name, title, screenWidth, screenHeight } = readCart(cart);
  const { quickjs, kernel, rom } = engineBytes();
  const payload: ExportPayload = {
    name,
    screen: { width: screenWidth, height: screenHeight },
    files: {
      quickjs: pack(quickjs),
      kernel: pack(kernel),
      rom: pack(rom),
      cart: pack(cart),
      worker: pack(webFile("game-worker.js")),
    },
  };
  return playerHtml({ title, script: "exported-page.js", payload }) + licences();
}
