// Every way for a comparison to leave the page.

import { type Router, urlOf, useAddress } from "../../navigation/router";
import { saveFile } from "../../platform/save-file";
import type { Requests, Shared } from "../../python/api";
import { NoteField } from "../../services/controls";
import { useAnswer } from "../../services/use-services";
import type { Copier } from "../../sharing/copy";
import { ShareButton, ShareLine } from "../../sharing/share-link";
import { Button } from "../../ui/controls";
import { Awaiting } from "../../ui/progress";
import { inputsOf, type WithContests } from "./compare-model";

export function ShareComparison({ compare, contests, router }: WithContests & { router: Router }) {
  const [note, earlier] = [compare.note.value, compare.earlierNote.value];
  const question = { ...inputsOf(contests), note };
  const link = useAnswer("compare_link", question);
  const isValid = compare.isSettled.value;
  useAddress(router, isValid && !link.pending ? link.value?.link : undefined);
  const sheet = (
    <>
      <NoteField
        label="A note to go with it"
        placeholder="Why we should play on d10s"
        value={note}
        onChange={(text) => compare.setNote(text)}
      />
      {earlier && (
        <Button kind="quiet" icon="undo" onClick={() => compare.setNote(earlier)}>
          Bring back the last comparison's note
        </Button>
      )}
      {isValid && link.value ? (
        <WaysToShare question={question} shared={link.value} isStale={link.pending} />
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

type WaysToShareProps = {
  question: Requests["comparison_text"][0];
  shared: Shared;
  isStale: boolean;
};

function WaysToShare({ question, shared, isStale }: WaysToShareProps) {
  // The texts are made ahead of the tap, since Safari copies only during it.
  const texts = useAnswer("comparison_text", question);
  const ready = texts.pending ? undefined : texts.value;
  const saveCsv = () => ready && saveFile(`${ready.fileStem}.csv`, ready.csv);
  const others = ({ buttonFor }: Copier) => (
    <>
      {buttonFor("Markdown", ready && `${ready.markdown}\n<${urlOf(shared.link)}>\n`)}
      <Button disabled={!ready} onClick={saveCsv}>
        CSV
      </Button>
      <Button onClick={() => print()}>Print</Button>
    </>
  );
  return (
    <div class="stack" inert={isStale}>
      <ShareLine shared={shared} others={others} />
      <Awaiting answer={texts} />
    </div>
  );
}
