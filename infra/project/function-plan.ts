// One Lambda: its code, and all that it may touch. The construct deploys it, and the harness runs it.
import type { TableOperation } from '../../api/action.ts';
import type { HookName } from '../../core/engine/hooks.ts';
import { hasLobby, type Rules } from '../../core/engine/rules.ts';
import type { Hosting } from '../../functions/matches/hosted-game.ts';
import { gameQueue, hookQueue } from '../../functions/platform/queue-names.ts';
import type { Services } from '../../functions/platform/runtime.ts';
import type { Sizing } from '../../functions/platform/sizing.ts';
import type { ProjectHooks } from './hooks.ts';
import type { ProjectGame } from './project.ts';

export interface ServedGame extends ProjectGame {
  hosting?: Hosting<never, never> | undefined;
}

export interface FunctionPlan {
  /** `GROUP.NAME`. */
  name: string;
  /** The handler is the default export of `functions/FOLDER/NAME.ts`. */
  module: { folder: string; name: string };
  /** For a handler that is written over any game, games or hook: what it is called with. */
  subject?:
    | { game: ServedGame }
    | { games: readonly ServedGame[] }
    | { hook: HookName; hooks: ProjectHooks };
  sizing: Sizing;
  table: readonly TableOperation[];
  /** The queues that it sends to. */
  queues: readonly string[];
  /** The hooks that it may cause. */
  hookNames: readonly HookName[];
  /** What it does to players' sockets. */
  sockets: readonly (keyof Services['sockets'])[];
  usesScheduler: boolean;
  /** It sends to its own queue, which Lambda would take for a runaway loop and stop after 16. */
  isRecursive?: true;
}

export function planFunction(
  name: string,
  sizing: Sizing,
  table: readonly TableOperation[],
): FunctionPlan {
  const [folder = '', file = ''] = name.split('.');
  const module = { folder, name: file };
  return {
    name,
    module,
    sizing,
    table,
    queues: [],
    hookNames: [],
    sockets: [],
    usesScheduler: false,
  };
}

/** Adds what it takes to store a version of this game's matches. */
export function asCommitter<Plan extends FunctionPlan>(
  plan: Plan,
  game: Rules,
  hooks: ProjectHooks | undefined,
): Plan {
  const isLive = hasLobby(game);
  const hookNames = (hooks?.names ?? []).filter((name) => isLive || name !== 'onTurn');
  return {
    ...plan,
    // A push reads a player's connections, and removes the dead ones.
    table: isLive ? [...plan.table, 'GetItem', 'UpdateItem'] : plan.table,
    queues: [...(isLive ? [gameQueue(game.name)] : []), ...hookNames.map(hookQueue)],
    hookNames,
    sockets: isLive ? ['post', 'close'] : [],
  };
}
