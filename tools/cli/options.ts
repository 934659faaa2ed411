// The arguments and options that several commands share.
import { type Command, InvalidArgumentError, Option } from "commander";

export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    const value = Number(text);
    if (!/^-?\d+$/.test(text) || value < least || value > most)
      throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
    return value;
  };

/** Adds the CART argument. Its options go to `openCart` as they are. */
export const takesCart = (command: Command): Command =>
  command
    .argument("<cart>", "a folder with cart.yaml, that file, or a .cart")
    .option("--allow-outside", "let the cart pack files from outside its folder");

export const boardOption = (purpose: string): Option =>
  new Option("--board <name>", `${purpose}: a name from "cartwheel boards", or a file`);

export const framesOption = (purpose: string): Option =>
  new Option("--frames <n>", purpose).argParser(wholeNumber(1, 2 ** 31 - 1));

export const pressOption = (): Option =>
  new Option("--press <keys>", "hold keys over frames, such as 'ArrowRight@1-60,Space@30'");

export const pinOption = (): Option =>
  new Option("--pin <readings>", "what pins read over frames, such as 'light=0.5@1-60,light=1@61-90'").argParser(
    (text: string, earlier?: string) => (earlier ? `${earlier},${text}` : text),
  );

export const replayOption = (): Option =>
  new Option("--replay <file>", "play a recorded run").conflicts(["press", "pin", "seed"]);

export const portOption = (): Option =>
  new Option(
    "--port <path>",
    "the board's serial port (default: CARTWHEEL_PORT, or the only one that looks like a board)",
  );

export const seedOption = (fallback: string): Option =>
  new Option("--seed <n>", `the random seed (default: ${fallback})`).argParser(wholeNumber(-(2 ** 31), 2 ** 32 - 1));
