// Saves screenshots, GIFs and replays from the studio's page, and opens replays.
import { paint } from "../../../runtime/hosts/web/screen.ts";
import { doubtAbout, formatReplay, parseReplay, type Replay } from "../../../runtime/replay/replay.ts";
import { studio } from "./studio.ts";

function download(content: BlobPart, ending: string): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: studio.cart.name + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveScreenshot(): void {
  if (!studio.report) return;
  const { picture, frame } = studio.report;
  const canvas = document.createElement("canvas");
  paint(canvas, picture.pixels, picture);
  canvas.toBlob((png) => png && download(png, `-${frame}.png`));
}

export async function saveGif(): Promise<void> {
  const gif = await studio.guard(studio.during("Making a GIF…", studio.link.call("gif")));
  if (gif) download(gif.slice(), ".gif");
}

function warnIfDoubtful(replay: Replay, fileName: string): void {
  const doubt = doubtAbout(replay, studio.cart);
  if (doubt) studio.announce("warning", `${fileName}: ${doubt}`);
}

export async function saveReplay(): Promise<void> {
  const replay = await studio.guard(studio.link.call("replay"));
  if (!replay) return;
  download(formatReplay(replay), ".replay");
  warnIfDoubtful(replay, `${studio.cart.name}.replay`);
}

export function openReplay(): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    const replay = await studio.guard(file.text().then((text) => parseReplay(text, file.name)));
    if (!replay) return;
    const { settings, playing } = studio;
    const board = studio.boards.find(({ name }) => name === replay.board);
    studio.update({ playing: false, settings: { ...settings, board } });
    if (!(await studio.restart("opening a replay", { run: replay, frame: replay.frames, isForeign: true })))
      return studio.update({ playing, settings });
    warnIfDoubtful(replay, file.name);
    if (replay.board && !board) {
      const advice = "Start the studio with --board and that board's file to play it as it was recorded.";
      studio.announce(
        "warning",
        `${file.name}: this replay was made on an unknown board, "${replay.board}". ${advice}`,
      );
    }
  };
  input.click();
}
