// `npm test` leaves out the files named *.slow.test.js, unless it is given a path: then it runs all that lie there.
const isGivenPath = process.argv.slice(2).some((argument) => /^(?!-)(.*[\\/])?tests[\\/]/.test(argument));

// Tests, and the commands that they start, get the simulator that checks each access as a chip would.
process.env.CARTWHEEL_STRICT ??= "1";
export default {
  testMatch: ["<rootDir>/tests/**/*.test.{js,ts}"],
  testPathIgnorePatterns: isGivenPath ? [] : ["\\.slow\\.test\\."],
  transform: { "\\.ts$": "<rootDir>/tests/support/transform.js" },
  testEnvironment: "<rootDir>/tests/support/environment.js",
  extensionsToTreatAsEsm: [".ts"],
  testTimeout: 120_000,
  // The default leaves a core free, which on two cores means one file at a time.
  maxWorkers: "100%",
  // A worker keeps the modules of each file that it has run, and collecting round them makes it several times slower.
  workerIdleMemoryLimit: "250MB",
};
