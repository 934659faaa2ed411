// The steps of an upload from a page, from a port that the player has chosen to the game's first frame.
import { readCart } from "../../../runtime/cart/cart-file.ts";
import type { PagePayload } from "../../export/export-page.ts";
import { NoAnswerError } from "../../link/connection.ts";
import { Device, type LogPosition, Refusal } from "../../link/device.ts";
import { LogKind, Status } from "../../link/protocol.ts";
import { DeviceFullError, sendCart } from "../../link/send-cart.ts";
import { alarm, bullets, command, element, type Sheet, say } from "./sheet.ts";
import { openWebWire, type WebPort } from "./web-serial-wire.ts";
import { kilobytes, weigh } from "./weigh.ts";

export interface Job {
  sheet: Sheet;
  cart: Uint8Array;
  page: PagePayload;
}

const howToFlash = (board: string): Node =>
  say(
    "That takes Cartwheel's command line, once, and keeps any games and saves: ",
    command(`cartwheel firmware flash --board ${board}`),
  );

/** Offers to remove another game. False if the player would rather not, or there is none. */
async function makeRoom(device: Device, { sheet, page }: Job): Promise<boolean> {
  const carts = new Map((await device.list()).map(({ name, size }) => [`Remove ${name} (${kilobytes(size)})`, name]));
  if (carts.size === 0) return false;
  const question = say(`The board has no room for ${page.name}. Remove a game? Its saved data will stay.`);
  const name = carts.get((await sheet.ask([question], [...carts.keys()])) ?? "");
  if (name) await device.remove(name);
  return !!name;
}

async function store(device: Device, job: Job): Promise<boolean> {
  const { sheet, cart, page } = job;
  const bar = element("progress", { max: cart.length, value: 0, ariaLabel: "Sent" });
  sheet.show(say("Sending. Leave the board plugged in."), bar);
  try {
    await sendCart(device, page.name, cart, (value) => Object.assign(bar, { value }));
    return true;
  } catch (error) {
    const hasTooMany = error instanceof Refusal && error.status === Status.tooManyCarts;
    if (!(error instanceof DeviceFullError || hasTooMany)) throw error;
    return (await makeRoom(device, job)) && store(device, job);
  }
}

async function errorsSince(device: Device, from: LogPosition): Promise<string[]> {
  const errors: string[] = [];
  for (let batch = await device.readLog(from); batch.lines.length > 0; batch = await device.readLog(batch.next))
    errors.push(...batch.lines.filter(({ kind }) => kind === LogKind.error).map(({ text }) => text));
  return errors;
}

async function putOn(device: Device, job: Job): Promise<Node[]> {
  const { sheet, cart, page } = job;
  const info = await device.info();
  const { title, format } = readCart(cart);
  if (info.abiVersion < format)
    return [alarm("The board's firmware is too old for this game, and must be renewed."), howToFlash(info.board)];
  const found = say(`Found: ${page.boards[info.board]?.title ?? info.board}.`);
  sheet.show(found, say("Seeing whether the game fits…"));
  const { facts, warnings, fault } = await weigh(cart, page, info);
  const report = [bullets(facts), ...(warnings.length ? [bullets(warnings, "warnings")] : [])];
  if (fault) return [found, alarm(`${title} does not fit. ${fault}`), ...report];
  const replaces = (await device.list()).some(({ name }) => name === page.name);
  const verdict = say(
    warnings.length ? `${title} can be sent, but may not play as it should.` : `${title} fits.`,
    replaces ? ` It will replace the "${page.name}" that is there, and keep its saved data.` : "",
  );
  if (!(await sheet.ask([found, verdict, ...report], ["Send it"]))) return [say("Nothing was sent.")];
  if (!(await store(device, job))) return [alarm("The board is full, so nothing was sent.")];
  const { logEnd } = await device.info();
  await device.start(page.name);
  if ((await device.infoOnceStarted(page.name)).cart === page.name)
    return [say(`${title} is running on your board, and stays there.`)];
  return [alarm(`${title} is stored, but did not start.\n${(await errorsSince(device, logEnd)).join("\n")}`)];
}

/** Returns what to tell the player at the end. The port is closed by then. */
export async function uploadThrough(port: WebPort, job: Job): Promise<Node[]> {
  let device: Device | undefined;
  try {
    job.sheet.show(say("Looking for the board…"));
    device = await Device.connect(await openWebWire(port));
    return await putOn(device, job);
  } catch (error) {
    const { message } = error as Error;
    if (device)
      return [
        alarm(message),
        say("Nothing is lost: the board keeps its games and their saves. Plug it in, and try again."),
      ];
    if (!(error instanceof NoAnswerError)) return [alarm(message)];
    return [
      alarm("No board with Cartwheel's firmware answers on that port."),
      say("If it has the firmware, press its reset button and try again. A new board needs the firmware first."),
      howToFlash("NAME"),
      bullets(
        Object.entries(job.page.boards).map(([name, { title }]) => element("span", {}, command(name), ` ${title}`)),
      ),
    ];
  } finally {
    await device?.close();
  }
}
