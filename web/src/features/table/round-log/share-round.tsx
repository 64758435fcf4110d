// A round as chat messages, each short enough to be posted.

import { useState } from "preact/hooks";
import { urlOf } from "../../../navigation/router";
import { MessageBoxes } from "../../../sharing/copy";
import { ShareOptions } from "../../../sharing/share-link";
import { labelled, Problem, Segmented } from "../../../ui/controls";
import type { SceneModel } from "../scene-model";
import { useSceneAnswer } from "../use-scene";

const FORMS = labelled({ text: "Text", markdown: "Markdown", bbcode: "BBCode" });
const WHOLE = { label: "The round", action: "Copy the round" };

export function ShareRound({ scene, number }: { scene: SceneModel; number: number }) {
  const asked = { number, address: urlOf("") };
  const { value, error } = useSceneAnswer(scene, "round_messages", asked);
  const [form, setForm] = useState<(typeof FORMS)[number][0]>("text");
  if (!value) return error ? <Problem text={error.message} /> : <p class="hint">Writing it out…</p>;
  const messages = value[form];
  return (
    <>
      <Segmented label="Its form" value={form} choices={FORMS} onChange={setForm} />
      <MessageBoxes messages={messages} rows={6} {...(messages.length > 1 ? {} : WHOLE)} />
      {value.link && <ShareOptions link={value.link} line={value.title} />}
    </>
  );
}
