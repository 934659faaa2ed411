// Interpolates between two paints, for tweens and particles.
const MIX_SHIFT = 8;
export const FULL_MIX = 1 << MIX_SHIFT;

function mixField(from: i32, to: i32, amount: i32, shift: i32, mask: i32): i32 {
  const start = (from >> shift) & mask;
  return (start + (((((to >> shift) & mask) - start) * amount + FULL_MIX / 2) >> MIX_SHIFT)) << shift;
}

/** Mixes colour and transparency alike. `amount` runs from 0 (all `from`) to `FULL_MIX` (all `to`). */
export function mixPaint(from: i32, to: i32, amount: i32): i32 {
  return (
    mixField(from, to, amount, 0, 31) |
    mixField(from, to, amount, 5, 63) |
    mixField(from, to, amount, 11, 31) |
    mixField(from, to, amount, 16, 63)
  );
}
