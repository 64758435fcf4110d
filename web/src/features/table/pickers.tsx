// Those in a scene, and their skills, as things to choose.

import type { Choice } from "../../cast/choices";
import type { BoardMember } from "../../python/api";
import { withMinus } from "../../ui/words";

export const skillChoices = ({ skills }: BoardMember): Choice[] =>
  skills.map(({ name, value }) => [name, withMinus(`${name} ${value}`)]);

export const withHealth = ({ name, health, isDown }: BoardMember): Choice => [
  name,
  <>
    {name} <small>{isDown ? "down" : health && `♥\ufe0e${health}`}</small>
  </>,
];
