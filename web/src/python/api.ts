// What pyrules.page sends and takes. The build writes these types from its Python declarations.

import type { Problem } from "../../../.build/api";

export type * from "../../../.build/api";

export const ROLES = ["actor", "opponent"] as const;
export const ROLE_NAMES = { actor: "Actor", opponent: "Opponent" } as const;

/** Bad input, in pyrules' own words. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly field: string,
    readonly reason: Problem["reason"],
  ) {
    super(message);
  }
}
