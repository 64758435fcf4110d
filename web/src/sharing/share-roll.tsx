// Sharing a roll. Its sheet loads after the page, with the code that draws its picture.

import type { ComponentChildren } from "preact";
import { lazy } from "../ui/lazy";
import type { Sharing } from "./roll-to-share";
import { ShareButton } from "./share-link";

export const ShareRoll = lazy(() => import("./roll-to-share"));

type Props = Sharing & { kind?: "primary" | "quiet"; children?: ComponentChildren };

export function ShareRollButton({ roll, onSent, ...button }: Props) {
  const sheet = <ShareRoll roll={roll} onSent={onSent} />;
  return <ShareButton title="Share this roll" sheet={sheet} {...button} />;
}
