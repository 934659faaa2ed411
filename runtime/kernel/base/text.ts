// Helpers for text, which in the kernel is the address of UTF-8 bytes that end with a zero.

export function textLength(text: usize): i32 {
  let length = 0;
  while (load<u8>(text + length)) length++;
  return length;
}

/** Negative, zero or positive, by the order of their bytes. */
export function compareText(a: usize, b: usize): i32 {
  while (load<u8>(a) && load<u8>(a) == load<u8>(b)) {
    a++;
    b++;
  }
  return i32(load<u8>(a)) - i32(load<u8>(b));
}

/** FNV-1a. */
export function hashText(text: usize): i32 {
  let hash: i32 = 0x811c9dc5;
  for (; load<u8>(text); text++) hash = (hash ^ load<u8>(text)) * 0x01000193;
  return hash;
}

export function lowerCase(byte: i32): i32 {
  return u32(byte - 0x41) < 26 ? byte + 32 : byte;
}

export function isDigit(byte: i32): bool {
  return u32(byte - 0x30) < 10;
}

/** Whether a byte of UTF-8 is not the first of its character. */
export function continuesCharacter(byte: i32): bool {
  return (byte & 0xc0) == 0x80;
}
