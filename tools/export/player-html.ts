// Makes the HTML page for the browser's player, with its style and script inlined.
import { readFileSync } from "node:fs";
import { packagePath } from "../../runtime/package-root.ts";

export const webFile = (name: string): string => readFileSync(packagePath("dist/web", name), "utf8");

export const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

interface PlayerPage {
  title: string;
  /** A bundle in dist/web, which finds `payload` as JSON in the element of that id. */
  script: string;
  payload: unknown;
  /** Whether it may talk to the server that it came from. Otherwise it can reach nothing. */
  connects?: boolean;
}

export function playerHtml({ title, script, payload, connects }: PlayerPage): string {
  const policy = [
    "default-src 'none'",
    "script-src 'unsafe-inline' 'wasm-unsafe-eval'",
    "style-src 'unsafe-inline'",
    "worker-src blob:",
    "img-src data:",
    ...(connects ? ["connect-src 'self'"] : []),
  ];
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>${webFile("player.css")}</style>
<body>
<script id="payload" type="application/json">${JSON.stringify(payload).replaceAll("<", "\\u003c")}</script>
<script>${webFile(script)}</script>
`;
}
