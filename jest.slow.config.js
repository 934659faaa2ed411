// `npm run test:full`: the tests that `npm test` leaves out.
import quick from "./jest.config.js";

export default { ...quick, testMatch: ["<rootDir>/tests/**/*.slow.test.{js,ts}"], testPathIgnorePatterns: [] };
