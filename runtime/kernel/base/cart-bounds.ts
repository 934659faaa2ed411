// Checks that a list or a text lies within the cart's bytes. The checks that are generated for each record call these.

/**
 * Lists that overlap could multiply the work of checking without bound. An honest cart's add up to less than its size.
 */
let bytesLeft: i64 = 0;
/** Passed in, because the generated records import this file and so it cannot import them. */
let cartAddress: usize = 0;
let cartSize = 0;

export function beginBoundsCheck(address: usize, size: i32): void {
  cartAddress = address;
  cartSize = size;
  bytesLeft = size;
}

function startOf(field: usize): i64 {
  return i64(field - cartAddress) + load<i32>(field);
}

function spanFits(field: usize, size: i64, alignment: i32): bool {
  const start = startOf(field);
  return size == 0 || (start >= 0 && start + size <= cartSize && (start & (alignment - 1)) == 0);
}

export function listFits(field: usize, count: u32, stride: i32, alignment: i32): bool {
  const size = i64(count) * stride;
  // Even items of no size take time to walk.
  bytesLeft -= max<i64>(size, count);
  return bytesLeft >= 0 && spanFits(field, size, alignment);
}

/** These do overlap, but cost no work. */
export function sharedBytesFit(field: usize): bool {
  return spanFits(field, load<u32>(field, 4), 4);
}

export function textFits(field: usize): bool {
  const start = startOf(field);
  const end = start + load<u32>(field, 4);
  return start >= 0 && end < cartSize && load<u8>(cartAddress + usize(end)) == 0;
}
