import { setTimeout as sleep } from 'node:timers/promises';
import { rankingNoteKey } from '../../functions/metagame/ranking-note.ts';
import { makeDocumentClient } from '../../functions/platform/dynamodb-client.ts';
import { Table } from '../../functions/platform/table.ts';
import { clientFor, DEFAULT_TABLE } from '../../harness/connect.ts';

/** Waits until the sweeper has ranked the records of the games with these names again. */
export async function finishReranking(url, names, tableName = DEFAULT_TABLE) {
  const client = clientFor(url);
  const table = new Table(makeDocumentClient(client), tableName);
  for (const name of names) while ((await table.get(rankingNoteKey(name)))?.dueAt) await sleep(10);
  client.destroy();
}
