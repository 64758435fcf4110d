// Saying once what a label means, and seeing, changing and taking back what has been said.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Label } from "../python/api";
import { catalog } from "../python/catalog";
import { useServices } from "../services/use-services";
import { Fold } from "../ui/card";
import { Button, labelled } from "../ui/controls";
import { once } from "../ui/double-taps";
import { useFirstFew } from "./first-few";
import { type Meanings, sentenceOf } from "./use-meanings";

const LABELS_AT_FIRST = 12;
/** The meanings that a label beside a number can have. Those of columns and headings follow. */
const MEANINGS_AT_FIRST = 8;

type Props = { labels: Label[]; meanings: Meanings };

/** The labels of this paste. A tap on one asks what it means. */
export function PasteLabels({ labels, meanings }: Props) {
  const [openKey, setOpenKey] = useState<string>();
  const { shown, more } = useFirstFew(labels, LABELS_AT_FIRST, "label");
  if (labels.length === 0) return null;
  const open = labels.find(({ key }) => key === openKey);
  return (
    <section class="stack tight" aria-label="Labels">
      <p class="hint">If a label was misread, tap it.</p>
      <div class="picker paste-labels">
        {shown.map((label) => (
          <button
            key={label.key}
            type="button"
            class="button"
            aria-expanded={label === open}
            onClick={label === open ? once(() => setOpenKey("")) : () => setOpenKey(label.key)}
          >
            <bdi>{label.label}</bdi> <small>{catalog.meanings[label.meaning]}</small>
          </button>
        ))}
        {more}
      </div>
      {open && <MeaningPicker label={open} meanings={meanings} onDone={() => setOpenKey("")} />}
    </section>
  );
}

type PickerProps = { label: Label; meanings: Meanings; onDone(): void };

function MeaningPicker({ label, meanings, onDone }: PickerProps) {
  const { shown, more } = useFirstFew(labelled(catalog.meanings), MEANINGS_AT_FIRST, "meaning");
  const box = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [label.key]);
  function say(said: Label) {
    meanings.remember(said);
    onDone();
  }
  return (
    <fieldset class="picker meaning-picker" aria-label={`What ${label.label} means`} ref={box}>
      <p>
        In this paste and the next, <bdi class="label-asked">{label.label}</bdi>…
      </p>
      {shown.map(([meaning, words]) => (
        <Button
          key={meaning}
          pressed={meaning === label.meaning}
          onClick={() => say({ ...label, meaning })}
        >
          {words}
        </Button>
      ))}
      {more}
    </fieldset>
  );
}

/** All that has been said, with a way to change or take back each. */
export function WhatWasSaid({ labels, meanings }: Props) {
  const { cover } = useServices();
  const [openKey, setOpenKey] = useState<string>();
  // A label from an earlier paste may be the skill of a covered foe.
  const remembered = meanings.remembered.filter(
    ({ key }) => !cover.isOn.value || labels.some((label) => label.key === key),
  );
  const count = remembered.length + meanings.forThisPaste.length;
  if (count === 0) return null;
  return (
    <Fold title={`What you have said (${count})`}>
      <ul class="stack tight said-list">
        {meanings.forThisPaste.map((label) => (
          <li key={`now ${label.key}`} class="row">
            <Sentence label={label} lasts="For this paste" />
            <Button onClick={once(() => meanings.takeBack(label))}>Take back</Button>
          </li>
        ))}
        {remembered.map((label) => (
          <li key={label.key} class="stack tight">
            <div class="row">
              <Sentence label={label} lasts="Remembered" />
              <Button onClick={once(() => setOpenKey(label.key === openKey ? "" : label.key))}>
                Change
              </Button>
              <Button onClick={once(() => meanings.forget(label))}>Forget</Button>
            </div>
            {label.key === openKey && (
              <MeaningPicker label={label} meanings={meanings} onDone={() => setOpenKey("")} />
            )}
          </li>
        ))}
      </ul>
    </Fold>
  );
}

const Sentence = ({ label, lasts }: { label: Label; lasts: string }) => (
  <p class="grow">
    {sentenceOf(label)} <small>{lasts}</small>
  </p>
);
