import { Call } from "../../runtime/abi/generated/api.ts";
import { kernel } from "../core/kernel.ts";

/** From 0 to 1, as it was when the frame began. It is 0 if the board has no such input. List it under `pins` in cart.yaml. */
export const readPin = (name: string): number => kernel(Call.readPin, name);

/** Sets an output from 0 to 1, until it is set again or the cart ends. One without PWM is on from 0.5. */
export function writePin(name: string, value: number | boolean): void {
  kernel(Call.writePin, name, value);
}

/** Dims the board's backlight, from 0 (dark) to 1, until the cart ends. */
export function setBrightness(brightness: number): void {
  kernel(Call.setBrightness, brightness);
}
