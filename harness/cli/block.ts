import { setBlocked } from '../../functions/players/player-store.ts';
import { requestSweep, wakeSweeper } from '../../functions/players/sweep-requests.ts';
import { findServer, servicesAt } from '../messaging/messaging.ts';
import { assertNotDeleted, withPlayer, type OperatorOptions } from './operator.ts';
import { print } from './terminal.ts';

export function block(id: string, options: OperatorOptions & { undo?: true }): Promise<void> {
  return withPlayer(id, options, async (table, player) => {
    assertNotDeleted(player);
    await table.write(setBlocked(id, !options.undo), requestSweep(id, Date.now()));
    // A deployment looks for the request by itself, and so does a local server when it starts.
    const server = await findServer(table);
    if (server) await wakeSweeper(servicesAt(server), id);
    print(`${player.name} (${id}) is ${options.undo ? 'let back in' : 'shut out'}.`);
  });
}
