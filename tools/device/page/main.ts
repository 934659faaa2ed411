// "Put it on my board", on a page made by `cartwheel export`.
import { unpack } from "../../../runtime/hosts/web/base64.ts";
import type { PagePayload } from "../../export/export-page.ts";
import { alarm, button, command, element, Sheet, say } from "./sheet.ts";
import { uploadThrough } from "./steps.ts";
import { webSerial } from "./web-serial-wire.ts";

const TITLE = "Put it on my board";

const readPayload = (): PagePayload => JSON.parse(document.getElementById("payload")?.textContent ?? "");

let sheet: Sheet | undefined;
let isBusy = false;

async function otherWays(why: string): Promise<Node[]> {
  const { name, files } = readPayload();
  const download = `${name}.cart`;
  const href = URL.createObjectURL(new Blob([await unpack(files.cart)]));
  const link = element("a", { href, download }, "download the game");
  return [
    alarm(why),
    say("Or ", link, ", and send it with Cartwheel's command line: ", command(`cartwheel upload ${download}`)),
  ];
}

async function chooseAndUpload(sheet: Sheet): Promise<Node[]> {
  const serial = webSerial();
  if (!serial) {
    return otherWays(
      isSecureContext
        ? "This browser has no Web Serial, so it cannot reach a board. Open this page in Chrome or Edge, on a computer."
        : "A browser reaches a board only from a secure page. Open this one over https, or save it and open the file.",
    );
  }
  sheet.show(say("Plug the board in, and choose its port from the browser's list."));
  const port = await serial.requestPort().catch((error: Error) => error);
  if (!("message" in port)) {
    const page = readPayload();
    return uploadThrough(port, { sheet, page, cart: await unpack(page.files.cart) });
  }
  if (port.name === "NotFoundError")
    return [say("No port was chosen. If the board was not in the list, try a cable that carries data.")];
  return otherWays(
    `The browser does not let this page reach a board (${port.message}). If it is inside another page, open it in a tab of its own.`,
  );
}

async function begin(sheet: Sheet): Promise<void> {
  if (isBusy) return;
  isBusy = true;
  try {
    const outcome = await chooseAndUpload(sheet);
    sheet.show(...outcome, ...(webSerial() ? [button("Choose a port", () => begin(sheet))] : []));
  } finally {
    isBusy = false;
  }
}

const opener = button(TITLE, () => {
  // Closing the dialog would give it the focus again, and the game's Space would then press it.
  opener.blur();
  sheet ??= new Sheet(TITLE);
  sheet.open();
  return begin(sheet);
});
opener.className = "board-opener";
document.body.append(opener);
