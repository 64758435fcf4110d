import type { Asks as Asked } from "../../../python/api";
import { withMinus } from "../../../ui/words";

/** What a challenge asks, for someone who may never have seen the app. */
export function Asks({ asks: { task, skill, against, rules } }: { asks: Asked }) {
  return (
    <div class="preview asks">
      {task && <p dir="auto">{task}</p>}
      <p>
        {skill ? <bdi>{skill}</bdi> : "Your roll"} against{" "}
        <bdi>{withMinus(against) || "hidden opposition"}</bdi>
      </p>
      <p>{rules}</p>
    </div>
  );
}
