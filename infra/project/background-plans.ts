// The functions that are not behind a route.
import { NEXT_VERSION } from '../../api/match-actions.ts';
import { operationsOf } from '../../api/own-actions.ts';
import { hasEver } from '../../core/engine/features.ts';
import { rulesOf } from '../../core/engine/rules.ts';
import { metagameRulesOf } from '../../core/metagame/metagame.ts';
import { CONNECT } from '../../functions/live/connect.ts';
import { SPECTATORS } from '../../functions/live/spectators.ts';
import {
  gameQueue,
  hookQueue,
  SPECTATOR_QUEUE,
  SWEEP_QUEUE,
} from '../../functions/platform/queue-names.ts';
import {
  ACTION_SIZING,
  AUTHORIZER_SIZING,
  HOOK_SIZING,
  WORKER_SIZING,
} from '../../functions/platform/sizing.ts';
import { AUTHORIZER } from '../../functions/players/authorizer.ts';
import { SWEEPER } from '../../functions/players/sweeper.ts';
import {
  asCommitter,
  asPusher,
  planFunction,
  serving,
  withoutMetagame,
  type FunctionPlan,
} from './function-plan.ts';
import type { Project } from './project.ts';

export interface WorkerPlan extends FunctionPlan {
  /** The queue whose messages it takes. */
  queue: string;
  maxConcurrency?: number;
}

/** A new account may run only 10 functions at once, and hooks that hang must leave room for moves. */
const HOOK_CONCURRENCY = 4;
/** A crowd of spectators must leave room for moves too. */
const SPECTATOR_CONCURRENCY = 4;

const QUEUE_SEARCH = ['QueryIndex', 'BatchGetItem'] as const;

export const AUTHORIZER_PLAN = planFunction(AUTHORIZER, AUTHORIZER_SIZING, ['GetItem']);

export const CONNECT_PLAN: FunctionPlan = {
  ...planFunction(CONNECT, ACTION_SIZING, ['GetItem', 'UpdateItem']),
  sockets: ['close'],
};

/** One for each game of several players, one for each hook, one for spectators, and the sweeper. */
export function planWorkers(
  { games, hooks }: Pick<Project, 'games' | 'hooks'>,
  { keepDays }: { keepDays?: number | undefined } = {},
): WorkerPlan[] {
  const ofGames = games.flatMap((listed) => {
    const game = rulesOf(listed.game);
    const plan: WorkerPlan = {
      ...planFunction(`${game.name}.worker`, WORKER_SIZING, [
        ...NEXT_VERSION,
        ...(game.rated ? QUEUE_SEARCH : []),
      ]),
      module: { folder: 'live', name: 'worker' },
      usesScheduler: true,
      isRecursive: true,
      queue: gameQueue(game.name),
    };
    return hasEver(game, 'lobby')
      ? [asCommitter(serving(plan, listed, ['entry', 'settle']), game, hooks)]
      : [];
  });
  const ofHooks = hooks?.names.map((hook): WorkerPlan => ({
    ...planFunction(`live.${hook}`, HOOK_SIZING, ['GetItem']),
    module: { folder: 'live', name: 'hook' },
    subject: { hook, hooks },
    queue: hookQueue(hook),
    // For a message that has come before its version. It goes round too seldom to look like a loop.
    queues: [hookQueue(hook)],
    maxConcurrency: HOOK_CONCURRENCY,
  }));
  const ofSpectators: WorkerPlan = {
    ...asPusher(planFunction(SPECTATORS, WORKER_SIZING, NEXT_VERSION)),
    subject: { games: games.map(withoutMetagame) },
    queue: SPECTATOR_QUEUE,
    maxConcurrency: SPECTATOR_CONCURRENCY,
  };
  return [...ofGames, ...(ofHooks ?? []), ofSpectators, planSweeper({ games, hooks }, keepDays)];
}

/** It holds every game, so that one pass over a player's matches does for all of them. */
export function planSweeper(
  { games, hooks }: Pick<Project, 'games' | 'hooks'>,
  keepDays?: number,
): WorkerPlan {
  const forMetagames = games.flatMap(({ metagame }) =>
    metagame ? operationsOf(metagameRulesOf(metagame), true) : [],
  );
  const plan: WorkerPlan = {
    ...planFunction(SWEEPER, WORKER_SIZING, [
      ...NEXT_VERSION,
      'UpdateItem',
      'BatchWriteItem',
      // For rankings, and for the replies of an earlier format, whose game may have left the config.
      'Scan',
      ...forMetagames,
      ...(keepDays === undefined ? [] : ['QueryIndex' as const]),
    ]),
    subject: { games },
    isRecursive: true,
    queue: SWEEP_QUEUE,
  };
  const rules = games.map(({ game }) => rulesOf(game));
  const widest =
    rules.find((game) => hasEver(game, 'lobby')) ?? rules.find((game) => hasEver(game, 'moves'));
  const ending = widest ? asCommitter(plan, widest, hooks) : plan;
  // A deleted player's leaving may begin a turn that ends before the pending wake-up.
  const timed = rules.filter((game) => hasEver(game, 'lobby')).map(({ name }) => gameQueue(name));
  return { ...ending, queues: [...new Set([SWEEP_QUEUE, ...timed, ...ending.queues])] };
}
