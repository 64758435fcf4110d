import { Icon } from "../ui/icon";
import { capitalised } from "../ui/words";

/** The heading of a page that is reached from More, or from one under it. */
export function SubPageHeading({ back = "more", children }: { back?: string; children: string }) {
  return (
    <div class="row">
      <a class="button quiet square" href={`#${back}`} aria-label={`Back to ${capitalised(back)}`}>
        <Icon name="left" />
      </a>
      <h2 dir="auto">{children}</h2>
    </div>
  );
}
