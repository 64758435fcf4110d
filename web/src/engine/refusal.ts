import { capitalised } from "../ui/words";
import type { Refusal as Reason } from "./api";

/** Bad input, in pyrules' own words. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly field: string,
    readonly reason: Reason,
  ) {
    // pyrules opens a refusal with the field's name, as a program would write it.
    super(message.replace(/^\w+:/, (name) => capitalised(name.replaceAll("_", " "))));
  }
}
