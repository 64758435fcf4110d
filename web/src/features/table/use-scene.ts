// What the Table's parts share: the open scene, and ways to ask about it and to change it.

import { useMemo } from "preact/hooks";
import type { SharedModels } from "../../contest/shared-models";
import type { Board, Command, OpenScene, Requests } from "../../python/api";
import type { Op } from "../../python/queue";
import { useAsk, useLoaded, useServices } from "../../services/use-services";
import { useTask, useWork } from "../../ui/use-work";
import { SceneModel } from "./scene-model";

export type AtTable = { scene: SceneModel; board: Board };

export const everyone = ({ party, foes }: Board) => [...party, ...foes];

/** Whether all that the Table shows has been read. */
export function useTableLoaded(): boolean {
  const stores = [useLoaded("scenes"), useLoaded("characters"), useLoaded("encounters")];
  return stores.every(({ loaded }) => loaded.value);
}

export function useOpenScene({ openScene }: SharedModels): SceneModel | undefined {
  const services = useServices();
  const id = openScene.value;
  const scene = useMemo(() => new SceneModel(services, id), [id]);
  return services.storage.scenes.get(id) && scene;
}

type SceneOp = { [Of in Op]: Requests[Of][0] extends { scene: OpenScene } ? Of : never }[Op];

export function useSceneAnswer<Asked extends SceneOp>(
  scene: SceneModel,
  op: Asked,
  args: Omit<Requests[Asked][0], "scene">,
) {
  const ask = useAsk();
  return useWork(JSON.stringify([op, scene.key, args]), async (watching) =>
    ask(op, { ...args, scene: scene.question } as Requests[Asked][0], watching),
  );
}

/** `send` gives a command. `sendThen` goes on only if it was obeyed, as when it closes a sheet. */
export function useCommands(scene: SceneModel, afterwards = () => {}) {
  const task = useTask();
  return {
    ...task,
    send: (command: Command) => task.run(() => scene.send(command)),
    sendThen(command: Command) {
      if (!task.busy) void task.run(() => scene.send(command).then(afterwards));
    },
  };
}

export type Commands = ReturnType<typeof useCommands>;
