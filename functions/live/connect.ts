// The WebSocket API's `$connect`. There is no `$disconnect`, which may never come: a connection is
// forgotten when its client replaces it, a push finds it gone, or ten newer ones have opened.
import { Problem } from '../../api/problem.ts';
import { invalidInput } from '../../core/engine/rule-error.ts';
import type { Lambda } from '../platform/handler.ts';
import { makeInvocation, until, type Invocation } from '../platform/invocation.ts';
import { problemFrom } from '../platform/response.ts';
import { retrying } from '../platform/retrying.ts';
import { Journal, makeJournalWriter } from '../platform/telemetry.ts';
import { loadPlayer } from '../players/player-store.ts';
import {
  addConnection,
  connectionsOf,
  forgetConnections,
  replaceConnections,
  type Connection,
} from './connections.ts';
import { checkPass } from './socket-pass.ts';

export const CONNECT = 'live.connect';

const MAX_CONNECTIONS = 10;
const NAME = /^[\w-]{0,32}$/;

export interface ConnectEvent {
  queryStringParameters?: Record<string, string> | undefined;
  requestContext: { connectionId: string; requestId: string };
}

const connect: Lambda<ConnectEvent, { statusCode: number }> = (runtime) => {
  const writeJournal = makeJournalWriter(CONNECT, runtime);
  return async (event, context) => {
    const { requestId } = event.requestContext;
    const journal = new Journal();
    const invocation = makeInvocation(runtime, context, journal);
    await until(invocation.deadline, admit(invocation, event)).catch((error: unknown) => {
      journal.problem = problemFrom(error, requestId);
    });
    writeJournal(journal, { requestId });
    return { statusCode: journal.problem?.body.status ?? 200 };
  };
};

export default connect;

async function admit(invocation: Invocation, event: ConnectEvent): Promise<void> {
  const { table, runtime, journal, now } = invocation;
  const { connectionId: id } = event.requestContext;
  const { ticket: pass = '', name = '', replaces } = event.queryStringParameters ?? {};
  if (!NAME.test(name)) {
    throw invalidInput([
      { path: 'name', message: 'Must have up to 32 letters, digits, "_" or "-".' },
    ]);
  }
  const close = (connections: readonly Connection[]): Promise<unknown> =>
    Promise.all(connections.map((connection) => runtime.sockets.close(connection.id)));

  const playerId = await retrying(invocation, async () => {
    const holder = await checkPass(table, pass, now);
    if (!holder) throw new Problem('forbidden', 'This ticket is not valid, or has expired.');
    const { player, tokenId, language } = holder;
    const connection = { openedAt: now, tokenId, language, id, name };
    const replaced = replaces
      ? connectionsOf(player).filter((other) => other.name === replaces && other.id !== id)
      : [];
    // Its client may have lost it without closing it, and nothing could close it once it is forgotten.
    await journal.tolerate('push', close(replaced));
    await table.write(
      replaced.length > 0
        ? replaceConnections(player, replaced, connection)
        : addConnection(player.id, connection),
    );
    return player.id;
  });
  // Read after the write, so that sockets which open at the same moment count each other.
  const surplus = connectionsOf(await loadPlayer(table, playerId)).slice(0, -MAX_CONNECTIONS);
  await close(surplus);
  await retrying(invocation, () => forgetConnections(invocation, playerId, surplus));
  if (surplus.some((connection) => connection.id === id)) {
    throw new Problem('contended', 'Newer sockets have taken the place of this one.');
  }
}
