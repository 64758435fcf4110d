// How components reach the services. A view's own model comes to them as a prop.

import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Requests } from "../python/api";
import type { Op } from "../python/queue";
import type { STORES } from "../storage/storage";
import { useWork } from "../ui/use-work";
import type { Services } from "./services";

export const ServicesContext = createContext(undefined as unknown as Services);

export const useServices = () => useContext(ServicesContext);
export const useSettings = () => useServices().storage.settings;
export const useAsk = () => useServices().engine.ask;

/** Gives one of the stores, and has it read from the device if it has not been yet. */
export function useLoaded<Name extends keyof typeof STORES>(name: Name) {
  const store = useServices().storage[name];
  useEffect(() => void store.load(), []);
  return store;
}

/** State that outlives its component, and a reload. The cover puts it away for a while. */
export const useKept = <Value>(name: string, initial: Value) =>
  useServices().cover.memory.signal(name, initial);

/**
 * Gives Python's answer, with the question that was `asked`. Captions must come from that. With no
 * `args`, it drops the work in hand and stays pending.
 */
export function useAnswer<Asked extends Op>(op: Asked, args: Requests[Asked][0] | undefined) {
  const ask = useAsk();
  const answer = useWork(JSON.stringify([op, args]), async (watching) =>
    args ? { asked: args, value: await ask(op, args, watching) } : new Promise<never>(() => {}),
  );
  return { ...answer, value: answer.value?.value, asked: answer.value?.asked };
}
