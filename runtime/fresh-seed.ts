/** A new random seed, so that each run which a person plays differs from the last. */
export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 31);
