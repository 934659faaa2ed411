import { Cart, Entity } from "../../runtime/abi/index.ts";
import type { Place } from "../../runtime/abi/record.ts";
import { recordsUnder } from "../views/common.ts";
import { typeOf } from "../views/lock-view.ts";
import { table } from "./markdown.ts";

const describe = ({ name, field, offset, shift }: Place): string =>
  `${offset}${shift ? `.${shift}` : ""} \`${name}\` ${typeOf(field)}`;

export function cartRecords(): string {
  const records = [Cart, ...[...recordsUnder([Cart])].filter((type) => type !== Cart && type !== Entity), Entity];
  const inOrder = (places: Place[]): Place[] => places.sort((a, b) => a.offset - b.offset || a.shift - b.shift);
  return table(
    ["Record", "Bytes", "Fields"],
    records.map(({ name, size, places }) => [name, `${size}`, inOrder(Object.values(places)).map(describe).join(", ")]),
  );
}
