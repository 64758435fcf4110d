import { useServices } from "../services/use-services";
import { IconButton } from "../ui/controls";

/** A view's title, with a way back to the view that it is under. */
export function ViewHeading({ view }: { view: string }) {
  const { views } = useServices();
  const { title, under = "" } = views[view] ?? {};
  const heading = <h2 dir="auto">{title}</h2>;
  if (!views[under]) return heading;
  return (
    <div class="row">
      <IconButton icon="left" href={`#${under}`} label={`Back to ${views[under].title}`} />
      {heading}
    </div>
  );
}
