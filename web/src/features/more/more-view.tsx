import { CampaignsMenu } from "../../cast/campaigns/campaign-button";
import type { SharedModels } from "../../contest/shared-models";
import { viewsUnder } from "../../navigation/router";
import { useServices } from "../../services/use-services";
import { MenuItem } from "../../ui/controls";
import type { IconName } from "../../ui/icon";

export default function MoreView({ play }: SharedModels) {
  return (
    <div class="page narrow stack">
      <div class="row">
        <img src="icon.svg" alt="" width="52" height="52" style={{ borderRadius: "25%" }} />
        <div>
          <h2>High Roll &amp; Tales</h2>
          <p class="hint">Opposed rolls, and their exact odds</p>
        </div>
      </div>
      <ul class="menu">
        {viewsUnder("more", useServices().views).map(([view, { title, summary }]) => (
          <MenuItem key={view} href={`#${view}`} icon={view as IconName} title={title}>
            {summary}
          </MenuItem>
        ))}
      </ul>
      <CampaignsMenu play={play} />
    </div>
  );
}
