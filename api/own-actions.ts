// The routes of a metagame's actions.
import * as z from 'zod/mini';
import { GameError } from '../core/engine/game-error.ts';
import { partsOfRoute, type MetagameAction } from '../core/metagame/action.ts';
import type { MetagameRules } from '../core/metagame/metagame.ts';
import { querySchemaOf } from '../core/metagame/query.ts';
import type { Action, TableOperation } from './action.ts';
import type { GameApi } from './game-api.ts';
import { MATCH_ROUTES, NOT_METHODS } from './match-routes.ts';

const READS: TableOperation[] = ['GetItem', 'BatchGetItem', 'Query', 'QueryIndex'];
/** Beside the client's own methods, these name functions in the log. */
const RESERVED_NAMES = [...Object.keys(MATCH_ROUTES), 'worker', 'settle', ...NOT_METHODS];

/** What a function may do to the table on a metagame's behalf. */
export function operationsOf({ records = [] }: MetagameRules, mayWrite: boolean): TableOperation[] {
  if (!mayWrite) return READS;
  const has = (type: string): boolean => records.some((collection) => collection.type === type);
  return [
    ...READS,
    'PutItem',
    'DeleteItem',
    'ConditionCheckItem',
    ...(has('counters') ? (['UpdateItem'] as const) : []),
    ...(has('pages') ? (['BatchWriteItem'] as const) : []),
  ];
}

/** By the names of their methods. Throws a GameError for one that takes another route's place. */
export function ownActionsOf({ game, metagame }: GameApi): [name: string, action: Action][] {
  const taken = Object.values(MATCH_ROUTES)
    .filter(({ name }) => name !== 'catalog' || game.catalog)
    .map(({ method, path }) => `${method} ${path}`);
  return Object.entries(metagame?.actions ?? {}).map(([name, action]) => {
    const clash =
      RESERVED_NAMES.includes(name) || name in {}
        ? 'name'
        : taken.includes(action.route) && 'route';
    if (!clash && metagame) return [name, declareOwnAction({ game, metagame }, name, action)];
    const mistake = `in its metagame, the action \`${name}\` needs another ${clash}, since Turnkeep uses that one.`;
    throw new GameError(game.name, mistake);
  });
}

export function declareOwnAction(
  { game, metagame }: Required<GameApi>,
  name: string,
  action: MetagameAction,
): Action {
  const { method, path } = partsOfRoute(action);
  const { options } = action;
  const { body, reply = z.unknown(), status = 200, refusals = [], heavy, upload } = options;
  const mayWrite = method !== 'GET';
  return {
    name: `${game.name}.${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`,
    method,
    path: `/v1/${game.name}${path}`,
    access: options.public ? 'public' : 'token',
    summary: options.summary ?? name,
    description:
      options.description ?? options.summary ?? `An action of the metagame of ${game.name}.`,
    idDescription: options.idDescription,
    query: querySchemaOf(action),
    body: body as z.ZodMiniType | undefined,
    bodyLimitBytes: options.maxBodyBytes,
    status,
    reply,
    refusals: ['forbidden', 'not-found', 'illegal-move', ...refusals],
    table: operationsOf(metagame, mayWrite),
    ...(mayWrite && { takesIdempotencyKey: true }),
    ...(heavy && { heavy }),
    ...(upload && { dailyLimit: 'uploadsPerDay' }),
    ...(upload && heavy && { throttle: 'upload' }),
  };
}
