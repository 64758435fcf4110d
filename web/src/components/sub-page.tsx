import { Icon } from "../ui/icon";

/** The heading of a page that is reached from More. */
export function SubPageHeading({ children }: { children: string }) {
  return (
    <div class="row">
      <a class="button quiet square" href="#more" aria-label="Back to More">
        <Icon name="left" />
      </a>
      <h2>{children}</h2>
    </div>
  );
}
