// Seeded randomness, so that a failure can be repeated.

export function randomSource(seed) {
  let state = seed;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 0x100000000;
  };
}

export function randomBytes(size) {
  const random = randomSource(1);
  return Uint8Array.from({ length: size }, () => random() * 256);
}
