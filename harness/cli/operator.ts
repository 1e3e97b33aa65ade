// What an operator's commands share: they work on the table itself, locally or on AWS.
import { quote } from '../../core/engine/text.ts';
import { makeDocumentClient } from '../../functions/platform/dynamodb-client.ts';
import { Table } from '../../functions/platform/table.ts';
import { playerKey, type PlayerItem } from '../../functions/players/player-store.ts';
import { messageOf, UserError } from '../../infra/project/user-error.ts';
import { clientFor } from '../connect.ts';
import { shareOrOpenStorage, type Storage, type StorageOptions } from '../storage.ts';

export interface OperatorOptions extends StorageOptions {
  config?: string;
  data: string;
}

export async function withPlayer(
  id: string,
  options: OperatorOptions,
  work: (table: Table, player: PlayerItem) => Promise<void>,
): Promise<void> {
  const storage = await storageFor(options);
  const { table } = storage;
  try {
    const player = await table.get<PlayerItem>(playerKey(id));
    if (!player) throw new UserError(`There is no player with the id ${quote(id)}.`);
    await work(table, player);
  } catch (error) {
    if (error instanceof UserError) throw error;
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    throw new UserError(`Could not read or change the player: ${messageOf(cause)}`);
  } finally {
    await storage.close();
  }
}

export function assertNotDeleted({ id, deleted }: PlayerItem): void {
  if (deleted) throw new UserError(`The player ${id} has been deleted.`);
}

/** A named table is used as it is: a typo must not create one. */
async function storageFor(options: OperatorOptions): Promise<Pick<Storage, 'table' | 'close'>> {
  if (options.table === undefined) return shareOrOpenStorage(options);
  const client = clientFor(options.dynamodb);
  return {
    table: new Table(makeDocumentClient(client), options.table),
    close: async () => client.destroy(),
  };
}
