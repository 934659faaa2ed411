// Every number that a built cart has taken from the ABI, by name.
import { Cart, constants, Entity, Shared } from "../../runtime/abi/index.ts";
import { bitsOf } from "../../runtime/abi/record.ts";
import { allEnums, recordsUnder } from "../../toolchain/views/common.ts";

const layoutOf = ({ firstSize, places }) => ({
  $size: firstSize,
  ...Object.fromEntries(
    Object.values(places).map(({ name, field, offset, shift }) => [
      name,
      `${offset}.${shift} ${field.kind} ${bitsOf(field)}`,
    ]),
  ),
});

/** Only the kernel and its hosts use these. */
const { Message: _messages, Phase: _phases, ...enums } = allEnums;

export const abiNumbers = () => ({
  // A limit may rise.
  constants: Object.fromEntries(Object.entries(constants).filter(([name]) => !/^(MAX|MOST)_/.test(name))),
  ...enums,
  ...Object.fromEntries(
    [...recordsUnder([Cart, Entity, Shared])].map((type) => [`record ${type.name}`, layoutOf(type)]),
  ),
});
