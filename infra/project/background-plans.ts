// The functions that are not behind a route.
import { NEXT_VERSION } from '../../api/match-actions.ts';
import { hasLobby, rulesOf } from '../../core/engine/rules.ts';
import { CONNECT } from '../../functions/live/connect.ts';
import { gameQueue, hookQueue } from '../../functions/platform/queue-names.ts';
import {
  ACTION_SIZING,
  AUTHORIZER_SIZING,
  HOOK_SIZING,
  WORKER_SIZING,
} from '../../functions/platform/sizing.ts';
import { AUTHORIZER } from '../../functions/players/authorizer.ts';
import { asCommitter, planFunction, type FunctionPlan } from './function-plan.ts';
import type { Project } from './project.ts';
import { withHosting } from './route-plans.ts';

export interface WorkerPlan extends FunctionPlan {
  /** The queue whose messages it takes. */
  queue: string;
}

export const AUTHORIZER_PLAN = planFunction(AUTHORIZER, AUTHORIZER_SIZING, ['GetItem']);

export const CONNECT_PLAN: FunctionPlan = {
  ...planFunction(CONNECT, ACTION_SIZING, ['GetItem', 'UpdateItem']),
  sockets: ['close'],
};

/** One for each game of several players, and one for each hook. */
export function planWorkers({ games, hooks }: Pick<Project, 'games' | 'hooks'>): WorkerPlan[] {
  const ofGames = games.flatMap((entry) => {
    const game = rulesOf(entry.game);
    const plan: WorkerPlan = {
      ...planFunction(`${game.name}.worker`, WORKER_SIZING, NEXT_VERSION),
      module: { folder: 'live', name: 'worker' },
      subject: { game: withHosting(entry) },
      usesScheduler: true,
      queue: gameQueue(game.name),
    };
    return hasLobby(game) ? [asCommitter(plan, game, hooks)] : [];
  });
  const ofHooks = hooks?.names.map((hook): WorkerPlan => ({
    ...planFunction(`live.${hook}`, HOOK_SIZING, ['GetItem']),
    module: { folder: 'live', name: 'hook' },
    subject: { hook, hooks },
    queue: hookQueue(hook),
  }));
  return [...ofGames, ...(ofHooks ?? [])];
}
