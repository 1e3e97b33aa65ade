// The deployed handlers, loaded into this process.
import type { Context } from 'aws-lambda';
import { serveGame, type GameOnDemand, type ServedGame } from '../functions/matches/served-game.ts';
import { withTimedSearch } from '../functions/matches/timed-search.ts';
import { serveMetagame } from '../functions/metagame/serve-metagame.ts';
import type { Runtime, Services } from '../functions/platform/runtime.ts';
import { Table } from '../functions/platform/table.ts';
import { hashOf } from '../functions/players/player-store.ts';
import { planWorkers } from '../infra/project/background-plans.ts';
import type { FunctionPlan } from '../infra/project/function-plan.ts';
import type { Project, ProjectGame } from '../infra/project/project.ts';
import type { RoutePlan } from '../infra/project/route-plans.ts';
import { allowingOnly, servicesFor } from './declared-access.ts';
import { asLambda, type Invoke } from './gateway/lambda.ts';
import type { Route } from './gateway/routes.ts';
import type { Consumers } from './messaging/local-queues.ts';
import { SOCKET_PATH } from './messaging/local-sockets.ts';
import type { Storage } from './storage.ts';

export interface RuntimeOptions {
  /** Makes sign-up require this code. */
  signUpCode?: string | undefined;
  /** How many matches one player may start or queue for in a day. By default there is no limit. */
  matchesPerDay?: number | undefined;
  /** The same for calls of a metagame's actions that have `upload`. */
  uploadsPerDay?: number | undefined;
  /** How many invitations from one host a player may have pending. Default 5. */
  pendingInvitations?: number | undefined;
  /** Deletes a finished match after so many days. By default, matches are kept. */
  keepDays?: number | undefined;
  /** Gets each line of JSON that CloudWatch would. */
  onLog?: ((line: string) => void) | undefined;
}

/** What the functions of one local run have in common. */
export interface LocalRun extends RuntimeOptions {
  storage: Pick<Storage, 'client' | 'tableName' | 'table'>;
  services: Services;
  project: Project;
  onInvoke?: (invocation: Promise<unknown>) => void;
}

type Plan = FunctionPlan & Partial<RoutePlan>;
type Factory = (...args: unknown[]) => unknown;

export async function loadRoute(run: LocalRun, plan: RoutePlan): Promise<Route> {
  const { method, path, access } = plan.action;
  return { method, path, isPublic: access !== 'token', invoke: await loadFunction(run, plan) };
}

export async function loadConsumers(run: LocalRun): Promise<Consumers> {
  const loading = planWorkers(run.project, run).map(
    async (plan) => [plan.queue, await loadFunction(run, plan)] as const,
  );
  return new Map(await Promise.all(loading)) as Consumers;
}

export async function loadFunction<Event, Result>(
  run: LocalRun,
  plan: Plan,
): Promise<Invoke<Event, Result>> {
  const {
    module: { folder, name },
    subject,
    sizing,
  } = plan;
  const { default: exported } = (await import(`../functions/${folder}/${name}.ts`)) as {
    default: Factory;
  };
  const lambda = subject ? (exported(...argumentsFor(subject)) as Factory) : exported;
  const handler = lambda(runtimeFor(run, plan)) as (
    event: Event,
    context: Context,
  ) => Promise<Result>;
  const invoke = asLambda(handler, sizing.timeoutSeconds);
  return (event) => {
    const invocation = invoke(event);
    run.onInvoke?.(invocation);
    return invocation;
  };
}

function argumentsFor(subject: NonNullable<FunctionPlan['subject']>): unknown[] {
  if ('hook' in subject) return [subject.hook, subject.hooks.load().hooks];
  if ('game' in subject) return [serve(subject.game), subject.action];
  return [subject.onDemand ? subject.games.map(onDemand) : subject.games.map(serve)];
}

function onDemand(listed: ProjectGame): GameOnDemand {
  return { name: listed.game.name, load: () => Promise.resolve(serve(listed)) };
}

function serve({ game, metagame }: ProjectGame): ServedGame {
  const searching = withTimedSearch(game);
  return metagame ? serveMetagame({ ...metagame, game: searching }) : serveGame(searching);
}

function runtimeFor(run: LocalRun, plan: Plan): Runtime {
  const { storage, services, project, signUpCode, onLog } = run;
  const { subject, action } = plan;
  let document: string | undefined;
  return {
    ...servicesFor(plan, services),
    table: new Table(allowingOnly(storage.client, plan.table), storage.tableName),
    metricsNamespace: 'Turnkeep/local',
    hookNames: plan.hookNames,
    socketUrl: (hostName) => `ws://${hostName}${SOCKET_PATH}`,
    signUpCodeHash: signUpCode === undefined ? undefined : hashOf(signUpCode),
    dailyLimit: action?.dailyLimit && run[action.dailyLimit],
    keepDays: run.keepDays,
    pendingInvitations: run.pendingInvitations,
    passesWarmUps: true,
    writeLog: (line) => onLog?.(line),
    readDocument: () => (document ??= JSON.stringify(plan.document?.())),
    sourceMapOf: (subject && 'hook' in subject ? subject.hooks.load() : project).sourceMapOf,
  };
}
