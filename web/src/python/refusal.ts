import type { Refusal as Reason } from "./api";

/** Bad input, in pyrules' own words. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly field: string,
    readonly reason: Reason,
  ) {
    super(message);
  }
}
