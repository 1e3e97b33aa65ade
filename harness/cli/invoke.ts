import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Action } from '../../api/action.ts';
import { playerActions } from '../../api/players.ts';
import { credentialsSchema } from '../../api/replies/players.ts';
import { withDefault } from '../../core/engine/schemas.ts';
import { quote } from '../../core/engine/text.ts';
import { parseInput } from '../../core/engine/validation/parse-input.ts';
import type { Caller, GatewayEvent } from '../../functions/platform/request.ts';
import type { GatewayResult } from '../../functions/platform/response.ts';
import { authenticate } from '../../functions/players/player-store.ts';
import { findConfig, loadProject, type Project } from '../../infra/project/project.ts';
import { planRoutes, type RoutePlan } from '../../infra/project/route-plans.ts';
import { UserError } from '../../infra/project/user-error.ts';
import { makeEvent } from '../gateway/event.ts';
import { loadRoute, type LocalRun } from '../local-functions.ts';
import { shareOrStartMessaging, type Messaging } from '../messaging/messaging.ts';
import { makeFolder, shareOrOpenStorage, type StorageOptions } from '../storage.ts';
import { readBytes, readJsonFile } from './files.ts';
import { print, printError, printJson } from './terminal.ts';

interface InvokeOptions extends StorageOptions {
  config?: string;
  data: string;
  body?: string;
  id?: string;
  query?: string;
  token?: string;
  event?: string;
}

const LOCAL_TOKEN_FILE = 'local-token';

const textsSchema = z.record(z.string(), z.string());
const unused = z.optional(z.unknown());

/** All of payload 2.0 may be given; of `requestContext` nothing is trusted, as the token decides. */
const eventSchema = z.strictObject({
  headers: withDefault(textsSchema, {}),
  pathParameters: withDefault(textsSchema, {}),
  queryStringParameters: withDefault(textsSchema, {}),
  body: withDefault(z.string(), ''),
  isBase64Encoded: withDefault(z.boolean(), false),
  version: unused,
  routeKey: unused,
  rawPath: unused,
  rawQueryString: unused,
  cookies: unused,
  stageVariables: unused,
  requestContext: unused,
});

type GivenEvent = z.infer<typeof eventSchema>;

export async function invoke(name: string, options: InvokeOptions): Promise<void> {
  const project = loadProject(findConfig(options.config));
  const plan = planNamed(project, name);
  const { action } = plan;
  const given = await readGivenEvent(action, options);
  const storage = await shareOrOpenStorage(options);
  let messaging: Messaging | undefined;
  try {
    messaging = await shareOrStartMessaging(storage.table);
    const run = { storage, services: messaging.services, project, onLog: printError };
    const signedIn = action.access === 'public' ? undefined : await signIn(run, given, options);
    const headers = { ...given.headers, ...(signedIn && { authorization: signedIn.header }) };
    const caller = action.access === 'token' ? signedIn?.caller : undefined;
    const result = await runRoute(run, plan, { ...given, headers }, caller);
    if (options.event) printJson(result);
    else printBody(result);
    if ((result.statusCode ?? 200) >= 400) process.exitCode = 1;
  } finally {
    await messaging?.close();
    await storage.close();
  }
}

function planNamed(project: Project, name: string): RoutePlan {
  const plans = planRoutes(project);
  const plan = plans.find(({ action }) => action.name === name.replace('/', '.'));
  if (plan) return plan;
  const known = plans.map(
    ({ action: other }) => `  ${other.name.padEnd(28)}${other.method} ${other.path}`,
  );
  throw new UserError(`There is no action ${quote(name)}. The actions are:\n${known.join('\n')}`);
}

async function readGivenEvent(action: Action, options: InvokeOptions): Promise<GivenEvent> {
  const check = (value: unknown): GivenEvent => parseInput(eventSchema, value);
  const event = options.event ? await readJsonFile(options.event, check) : check({});
  const headers = Object.entries(event.headers).map(
    ([name, value]) => [name.toLowerCase(), value] as const,
  );
  const id = options.id ?? event.pathParameters.id;
  if (id === undefined && action.path.includes('{id}')) {
    throw new UserError(`${action.name} needs --id, for ${action.path}.`);
  }
  const body = options.body === undefined ? undefined : await readBytes(options.body);
  return {
    ...event,
    headers: Object.fromEntries(headers),
    pathParameters: id === undefined ? {} : { id },
    queryStringParameters: {
      ...event.queryStringParameters,
      ...Object.fromEntries(new URLSearchParams(options.query)),
    },
    ...(body && { body: body.toString('base64'), isBase64Encoded: true }),
  };
}

async function runRoute(
  run: LocalRun,
  plan: RoutePlan,
  given: GivenEvent,
  caller?: Caller,
): Promise<GatewayResult> {
  const route = await loadRoute(run, plan);
  const { headers, pathParameters: parameters, body, isBase64Encoded } = given;
  const path = route.path.replace('{id}', encodeURIComponent(parameters.id ?? ''));
  const queryString = new URLSearchParams(given.queryStringParameters).toString();
  const made = makeEvent({ route, parameters }, { path, queryString, headers, body: Buffer.of() });
  const requestContext = { ...made.requestContext, authorizer: { lambda: caller } };
  const event: GatewayEvent = { ...made, requestContext, body, isBase64Encoded };
  return route.invoke(event);
}

/** Without a token, a player of this data folder's own, signed up on first use. */
async function signIn(
  run: LocalRun,
  given: GivenEvent,
  { token, data }: InvokeOptions,
): Promise<{ header: string; caller: Caller }> {
  const { table } = run.storage;
  const callerFor = (header: string): Promise<Caller | undefined> => authenticate(table, header);
  let header = token === undefined ? given.headers.authorization : `Bearer ${token}`;
  if (header === undefined) {
    const file = join(data, LOCAL_TOKEN_FILE);
    header = `Bearer ${await readFile(file, 'utf8').catch(() => '')}`;
    const known = await callerFor(header);
    if (known) return { header, caller: known };
    const fresh = await signUpLocally(run);
    await makeFolder(data);
    await writeFile(file, fresh, { mode: 0o600 });
    header = `Bearer ${fresh}`;
  }
  const caller = await callerFor(header);
  if (!caller) throw new UserError('The authorizer refuses that token.');
  return { header, caller };
}

async function signUpLocally(run: LocalRun): Promise<string> {
  const given = eventSchema.parse({ body: JSON.stringify({ name: 'Local' }) });
  const { statusCode, body = '' } = await runRoute(
    run,
    planNamed(run.project, playerActions.signUp.name),
    given,
  );
  if (statusCode !== 201) throw new UserError(`Could not sign up the local player: ${body}`);
  return z.parse(credentialsSchema, JSON.parse(body)).token;
}

function printBody({ statusCode, headers, body }: GatewayResult): void {
  printError(`Status ${statusCode}`);
  if (!body) return;
  if (String(headers?.['content-type']).includes('json')) printJson(JSON.parse(body));
  else print(body.trimEnd());
}
