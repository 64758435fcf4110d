// Every way for a comparison to leave the page.

import type { Signal } from "@preact/signals";
import { useAddress, useAnswer } from "../../components/services";
import type { Copier } from "../../components/sharing/copy";
import { ShareButton, ShareLine } from "../../components/sharing/share";
import type { Shared } from "../../engine/api";
import { catalog } from "../../engine/catalog";
import { type Router, urlOf } from "../../model/router";
import { saveFile } from "../../platform/save-file";
import { Button, Field } from "../../ui/controls";
import { type Columns, contestsIn } from "./columns";

type Props = { columns: Columns; note: Signal<string> };

export function ShareComparison({ columns, note, router }: Props & { router: Router }) {
  const link = useAnswer("compare_link", { ...contestsIn(columns), note: note.value });
  const isValid = columns.left.isSettled.value && columns.right.isSettled.value;
  useAddress(router, isValid && !link.pending ? link.value?.link : undefined);
  const sheet = (
    <>
      <Field
        label="A note to go with it"
        placeholder="Why we should play on d10s"
        value={note.value}
        longest={catalog.longestNote}
        onInput={(text) => (note.value = text)}
      />
      {isValid && link.value ? (
        <Ways columns={columns} note={note} shared={link.value} isStale={link.pending} />
      ) : (
        <ShareLine />
      )}
    </>
  );
  return (
    <ShareButton title="Share this comparison" sheet={sheet}>
      Share
    </ShareButton>
  );
}

function Ways({ columns, note, shared, isStale }: Props & { shared: Shared; isStale: boolean }) {
  // Made ahead of the tap, since Safari copies only during it.
  const texts = useAnswer("comparison_text", { ...contestsIn(columns), note: note.value });
  const ready = texts.pending ? undefined : texts.value;
  const others = ({ copy }: Copier) => (
    <div class="row even wrap">
      <Button
        disabled={!ready}
        label="Copy as Markdown"
        onClick={() => copy("Markdown", `${ready?.markdown}\n<${urlOf(shared.link)}>\n`)}
      >
        Markdown
      </Button>
      <Button
        disabled={!ready}
        onClick={() => ready && saveFile(`${ready.fileStem}.csv`, ready.csv)}
      >
        CSV
      </Button>
      <Button onClick={() => print()}>Print</Button>
    </div>
  );
  return (
    <div class="stack" inert={isStale}>
      <ShareLine shared={shared} others={others} />
    </div>
  );
}
