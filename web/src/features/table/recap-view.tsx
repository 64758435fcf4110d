// Who did what in the open scene, to copy or to print.

import type { SharedModels } from "../../contest/shared-models";
import { ViewHeading } from "../../navigation/view-heading";
import { TaskState } from "../../services/controls";
import { useCopier } from "../../sharing/copy";
import { Button } from "../../ui/controls";
import { DataTable } from "../../ui/data-table";
import { inReadingOrder } from "../../ui/words";
import type { SceneModel } from "./scene-model";
import { useOpenScene, useSceneAnswer, useTableLoaded } from "./use-scene";
import "./recap.css";

export default function RecapView(models: SharedModels) {
  const isLoaded = useTableLoaded();
  const scene = useOpenScene(models);
  if (!isLoaded) return <div class="page" aria-busy="true" />;
  return (
    <div class="page stack recap">
      <ViewHeading view="recap" />
      {scene ? (
        <RecapText scene={scene} />
      ) : (
        <p class="empty">Open a scene, and its story is here.</p>
      )}
    </div>
  );
}

function RecapText({ scene }: { scene: SceneModel }) {
  const { value, error, pending } = useSceneAnswer(scene, "recap", {});
  const { copy, outcome } = useCopier();
  if (!value) return <TaskState task={{ busy: pending, error }} />;
  return (
    <>
      <article class="stack">
        <div class="preview">
          <h3 dir="auto">{value.title}</h3>
          <p>{value.outcome}</p>
        </div>
        <div class="stack recap-cards">
          <div class="card">
            <DataTable caption="Who did what" head={value.columns} rows={value.rows} visible />
          </div>
          {Object.entries(value.sections).map(([title, lines]) => (
            <section key={title} class="card stack tight">
              <h3>{title}</h3>
              <ul>
                {lines.map((line, at) => (
                  <li key={at}>{inReadingOrder(line)}</li>
                ))}
              </ul>
            </section>
          ))}
        </div>
      </article>
      <div class="row">
        <Button kind="primary" icon="copy" onClick={() => copy("Markdown", value.markdown)}>
          Copy as Markdown
        </Button>
        <Button onClick={() => print()}>Print</Button>
      </div>
      {outcome}
    </>
  );
}
