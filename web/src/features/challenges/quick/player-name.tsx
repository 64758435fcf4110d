import { useEffect } from "preact/hooks";
import type { ContestModel } from "../../../contest/state/contest-model";
import { catalog } from "../../../python/catalog";
import { useServices } from "../../../services/use-services";
import { Field } from "../../../ui/controls";

/** Whoever answers a challenge is asked their name once, and it is offered again the next time. */
export function PlayerName({ model }: { model: ContestModel }) {
  const usual = useServices().memory.lasting("player's name", "");
  const { name } = model.setup.value.actor;
  useEffect(() => {
    if (!name && usual.value && model.isUntouched.peek())
      model.setSide("actor", { name: usual.value });
  }, []);
  function type(text: string) {
    usual.value = text;
    model.setSide("actor", { name: text, source: undefined });
  }
  return <Field label="Your name" value={name} longest={catalog.longestName} onInput={type} />;
}
