// `cartwheel export`: a cart and the engine in one HTML file.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { readCart } from "../../runtime/cart/cart-file.ts";
import { engineBytes, quickJsFile } from "../../runtime/hosts/canvas/engine.ts";
import type { ExportPayload } from "../../runtime/hosts/web/exported-page.ts";
import { packagePath } from "../../runtime/package-root.ts";
import { type BoardOffer, boardOffers } from "./board-offers.ts";
import { escapeHtml, playerHtml, webFile } from "./player-html.ts";

export interface PagePayload extends ExportPayload {
  boards: Record<string, BoardOffer>;
}

const pack = (content: Uint8Array | string): string => gzipSync(content, { level: 9 }).toString("base64");

/** The page is a copy of the engine, of QuickJS and of the link's checksum, whose licences ask to go with every copy. */
function licences(): string {
  const checksum = join(dirname(createRequire(import.meta.url).resolve("crc")), "../LICENSE");
  const texts = [packagePath("LICENSE"), join(dirname(quickJsFile()), "../LICENSE"), checksum].map((file) =>
    readFileSync(file, "utf8"),
  );
  return `<template id="licences">\nThese cover the engine, not the game.\n\n${escapeHtml(texts.join("\n"))}</template>\n`;
}

export function exportPage(cart: Uint8Array): string {
  const { name, title, screenWidth, screenHeight } = readCart(cart);
  const { quickjs, kernel, rom } = engineBytes();
  const payload: PagePayload = {
    name,
    screen: { width: screenWidth, height: screenHeight },
    boards: boardOffers(),
    files: {
      quickjs: pack(quickjs),
      kernel: pack(kernel),
      rom: pack(rom),
      cart: pack(cart),
      worker: pack(webFile("game-worker.js")),
    },
  };
  const uploader = `<style>${webFile("put-on-board.css")}</style>\n<script>${webFile("put-on-board.js")}</script>\n`;
  return playerHtml({ title, script: "exported-page.js", payload }) + uploader + licences();
}
