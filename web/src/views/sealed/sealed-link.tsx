// Any of a sealed roll's three links. What it shows depends on the part that this device plays.

import { useEffect } from "preact/hooks";
import { useServices } from "../../components/services";
import type { Answer, Offer, Proof } from "../../engine/api";
import { AnswerView } from "./answer";
import { OfferView } from "./offer";
import { ProofView } from "./proof";

export function SealedLinkView({ item }: { item: Offer | Answer | Proof }) {
  const { seals, rolls } = useServices().storage;
  useEffect(() => void Promise.all([seals.load(), item.kind === "proof" && rolls.load()]), []);
  if (!seals.loaded.value) return <div class="page" aria-busy="true" />;
  if (item.kind === "offer") return <OfferView offer={item} />;
  return item.kind === "answer" ? <AnswerView answer={item} /> : <ProofView proof={item} />;
}
