import { UserError } from "../../runtime/user-error.ts";

/** Wrong usage that only shows once a command runs. The exit status is 2. */
export class UsageError extends UserError {}
