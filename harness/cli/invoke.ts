import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Action } from '../../api/action.ts';
import { ACTIONS } from '../../api/actions.ts';
import { playerActions } from '../../api/players.ts';
import { parseInput } from '../../core/engine/parse-input.ts';
import { withDefault } from '../../core/engine/schemas.ts';
import { quote } from '../../core/engine/text.ts';
import type { Caller, GatewayEvent } from '../../functions/platform/request.ts';
import type { GatewayResult } from '../../functions/platform/response.ts';
import type { Runtime } from '../../functions/platform/runtime.ts';
import { makeEvent } from '../gateway/event.ts';
import { loadRoute, localAuthorizer, localRuntime } from '../local-functions.ts';
import { makeFolder, visitStorage, type StorageOptions } from '../storage.ts';
import { UserError } from '../user-error.ts';
import { readBytes, readJsonFile } from './files.ts';
import { print, printError, printJson } from './terminal.ts';

interface InvokeOptions extends StorageOptions {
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
  const action = actionNamed(name);
  const given = await readGivenEvent(action, options);
  const storage = await visitStorage(options);
  try {
    const runtime = localRuntime(storage.table, { onLog: printError });
    const caller =
      action.access === 'token' ? await findCaller(runtime, given, options) : undefined;
    const result = await run(action, runtime, given, caller);
    if (options.event) printJson(result);
    else printBody(result);
    if ((result.statusCode ?? 200) >= 400) process.exitCode = 1;
  } finally {
    await storage.close();
  }
}

function actionNamed(name: string): Action {
  const action = ACTIONS.find((candidate) => candidate.name === name.replace('/', '.'));
  if (action) return action;
  const known = ACTIONS.map((other) => `  ${other.name.padEnd(28)}${other.method} ${other.path}`);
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

async function run(
  action: Action,
  runtime: Runtime,
  given: GivenEvent,
  caller?: Caller,
): Promise<GatewayResult> {
  const route = await loadRoute(action, runtime);
  const { headers, pathParameters: parameters, body, isBase64Encoded } = given;
  const path = action.path.replace('{id}', encodeURIComponent(parameters.id ?? ''));
  const queryString = new URLSearchParams(given.queryStringParameters).toString();
  const made = makeEvent({ route, parameters }, { path, queryString, headers, body: Buffer.of() });
  const requestContext = { ...made.requestContext, authorizer: { lambda: caller } };
  const event: GatewayEvent = { ...made, requestContext, body, isBase64Encoded };
  return route.invoke(event);
}

/** Without a token, a player of this data folder's own, signed up on first use. */
async function findCaller(
  runtime: Runtime,
  given: GivenEvent,
  { token, data }: InvokeOptions,
): Promise<Caller> {
  const callerFor = async (header: string): Promise<Caller | undefined> => {
    const verdict = await localAuthorizer(runtime)({ identitySource: [header] });
    return verdict.isAuthorized ? verdict.context : undefined;
  };
  let header = token === undefined ? given.headers.authorization : `Bearer ${token}`;
  if (header === undefined) {
    const file = join(data, LOCAL_TOKEN_FILE);
    const known = await callerFor(`Bearer ${await readFile(file, 'utf8').catch(() => '')}`);
    if (known) return known;
    const fresh = await signUpLocally(runtime);
    await makeFolder(data);
    await writeFile(file, fresh, { mode: 0o600 });
    header = `Bearer ${fresh}`;
  }
  const caller = await callerFor(header);
  if (!caller) throw new UserError('The authorizer refuses that token.');
  return caller;
}

async function signUpLocally(runtime: Runtime): Promise<string> {
  const given = eventSchema.parse({ body: JSON.stringify({ name: 'Local' }) });
  const { statusCode, body = '' } = await run(playerActions.signUp, runtime, given);
  if (statusCode !== 201) throw new UserError(`Could not sign up the local player: ${body}`);
  return playerActions.signUp.reply.parse(JSON.parse(body)).token;
}

function printBody({ statusCode, headers, body }: GatewayResult): void {
  printError(`Status ${statusCode}`);
  if (!body) return;
  if (String(headers?.['content-type']).includes('json')) printJson(JSON.parse(body));
  else print(body.trimEnd());
}
