// What pyrules.page sends and takes. The build writes these types from its Python declarations.

export type * from "../../../.build/api";

export const ROLES = ["actor", "opponent"] as const;
export const ROLE_NAMES = { actor: "Actor", opponent: "Opponent" } as const;
