import { ViewHeading } from "../../navigation/view-heading";
import { Button } from "../../ui/controls";

/** In the place of a link that may tell of something covered. */
export default function CoveredLinkView() {
  return (
    <div class="page narrow stack">
      <ViewHeading view="covered" />
      <p class="empty">It could give a secret away, so it opens here once the cover is lifted.</p>
      <Button kind="primary" href="#play">
        Go to the dice
      </Button>
    </div>
  );
}
