import { limits } from "../../runtime/abi/index.ts";
import { readCart } from "../../runtime/cart/cart-file.ts";
import { partSizes } from "../../runtime/cart/sizes.ts";
import { printableLine } from "../../runtime/printable.ts";

export function describeCart(bytes: Uint8Array): string {
  const cart = readCart(bytes);
  const { strings } = cart;
  const namesOf = (items: { name: number }[]): string =>
    items
      .map(({ name }) => strings[name - 1]?.bytes ?? "")
      .filter(Boolean)
      .join(", ");
  const facts = {
    name: cart.name,
    title: cart.title,
    version: cart.version,
    format: cart.format,
    screen: `${cart.screenWidth}x${cart.screenHeight}`,
    scenes: namesOf(cart.scenes),
    prefabs: namesOf(cart.prefabs),
    scripts: cart.chunks.flatMap(({ sources }) => sources.map(({ path }) => path)).join(", "),
    objects: cart.limits.objects < limits.objects.max && `up to ${cart.limits.objects}`,
    size: `${bytes.length} bytes`,
  };
  return [
    ...Object.entries(facts).flatMap(([name, value]) =>
      value ? [`${name.padEnd(9)}${printableLine(String(value))}`] : [],
    ),
    ...partSizes(bytes).map(([name, size]) => `${String(size).padStart(15)}  ${name}`),
  ].join("\n");
}
