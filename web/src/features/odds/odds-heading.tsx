import type { ComponentChildren } from "preact";
import { useServices } from "../../services/use-services";
import { labelled } from "../../ui/controls";
import "./odds.css";

const HALVES = labelled({ odds: "One roll", fight: "A whole fight" });

type Props = { view: (typeof HALVES)[number][0]; children: ComponentChildren };

/** The switch between the two halves of Odds, with `children` beside it. */
export function OddsHeading({ view, children }: Props) {
  const { views } = useServices();
  return (
    <div class="heading">
      <h2 class="sr-only">{views[view]?.title}</h2>
      <div class="odds-switch">
        {HALVES.map(([route, text]) => (
          <a key={route} href={`#${route}`} aria-current={route === view ? "page" : undefined}>
            {text}
          </a>
        ))}
      </div>
      {children}
    </div>
  );
}
