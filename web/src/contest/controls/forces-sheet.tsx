import type { Role } from "../../python/api";
import type { ContestModel } from "../state/contest-model";
import { ForceAdder, type ForcesOfSide } from "./force-adder";

type Props = { model: ContestModel; roles: readonly Role[]; onClose(): void };

/** The named forces of a contest's sides in these roles. */
export default function ForcesSheet({ model, roles, onClose }: Props) {
  const sideIn = (role: Role): ForcesOfSide => ({
    role,
    who: model.setup.value[role].name || `the ${role}`,
    side: model.setup.value[role],
    onChange: (forces) => model.setSide(role, { forces }),
  });
  const problem = model.error.value?.message;
  const game = model.game.value;
  return <ForceAdder game={game} sides={roles.map(sideIn)} problem={problem} onClose={onClose} />;
}
