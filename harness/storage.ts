// Where a local run keeps its table: the embedded database, or an endpoint of the user's.
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  makeDocumentClient,
  makeDynamoDbClient,
  type DocumentClient,
} from '../functions/platform/dynamodb-client.ts';
import { Table } from '../functions/platform/table.ts';
import { messageOf, UserError } from '../infra/project/user-error.ts';
import type { AwsEndpoint } from './aws-endpoint.ts';
import { clientFor, DEFAULT_TABLE, ensureTable } from './connect.ts';
import { FolderInUse } from './database/data-folder.ts';
import { startDatabase } from './database/database.ts';
import { withoutNetworkSteps } from './direct-client.ts';

export interface StorageOptions {
  /** A folder for the data. By default a temporary one, removed on closing. */
  data?: string | undefined;
  /** A DynamoDB endpoint to use instead of the embedded database. */
  dynamodb?: string | undefined;
  /** Default `turnkeep`. It is created if it is missing. */
  table?: string | undefined;
  /** Have the embedded database fail overlapping transactions, as DynamoDB does. */
  rejectOverlaps?: boolean | undefined;
}

export interface Storage {
  client: DocumentClient;
  tableName: string;
  /** For the harness's own use. A function gets one that allows only what its plan declares. */
  table: Table;
  endpoint: string;
  close(): Promise<void>;
}

/** Tells other commands the address of the database of the server that holds the folder. */
const ENDPOINT_FILE = 'endpoint';
const MAX_WAITS_FOR_FOLDER = 100;

/** For a server, which holds the folder for as long as it runs. */
export async function openStorage(options: StorageOptions): Promise<Storage> {
  const { data, dynamodb } = options;
  if (dynamodb !== undefined) return connect(dynamodb, options);
  const folder = data ?? (await mkdtemp(join(tmpdir(), 'turnkeep-')));
  const storage = await openFolder(folder, options);
  const endpointFile = resolve(folder, ENDPOINT_FILE);
  const close = async (): Promise<void> => {
    await rm(endpointFile, { force: true });
    await storage.close();
    if (data === undefined) await rm(folder, { recursive: true, force: true });
  };
  await writeFile(endpointFile, storage.endpoint).catch(async (error: unknown) => {
    await close();
    throw new UserError(`Cannot keep data in ${folder}: ${messageOf(error)}`);
  });
  return { ...storage, close };
}

/** For a short command: it shares a running server's database, or else waits for the folder to be free. */
export async function shareOrOpenStorage(
  options: StorageOptions & { data: string },
): Promise<Storage> {
  if (options.dynamodb !== undefined) return connect(options.dynamodb, options);
  for (let waits = 0; ; waits++) {
    try {
      return await openFolder(options.data, options);
    } catch (error) {
      if (!(error instanceof FolderInUse) || waits === MAX_WAITS_FOR_FOLDER) throw error;
    }
    const shared = await readFile(join(options.data, ENDPOINT_FILE), 'utf8').catch(() => '');
    // The file may be a killed server's, which the folder's present holder is about to remove.
    const storage = shared && (await connect(shared, options).catch(() => undefined));
    if (storage) return storage;
    await sleep(100);
  }
}

export async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw new UserError(`Cannot keep data in ${folder}: ${messageOf(error)}`);
  });
}

async function openFolder(folder: string, options: StorageOptions): Promise<Storage> {
  await makeFolder(folder);
  const database = await startDatabase({
    folder: join(folder, 'dynamodb'),
    isTemporary: options.data === undefined,
    rejectOverlaps: options.rejectOverlaps,
  });
  // We hold the lock, so any such file was left by a server that was killed.
  await rm(join(folder, ENDPOINT_FILE), { force: true });
  return connect(database.url, options, database);
}

async function connect(
  endpoint: string,
  { table = DEFAULT_TABLE }: StorageOptions,
  embedded?: AwsEndpoint,
): Promise<Storage> {
  const client = embedded
    ? withoutNetworkSteps(makeDynamoDbClient(embedded.direct))
    : clientFor(endpoint);
  const close = async (): Promise<void> => {
    client.destroy();
    await embedded?.close();
  };
  await ensureTable(client, table).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  const documents = makeDocumentClient(client);
  return {
    client: documents,
    tableName: table,
    table: new Table(documents, table),
    endpoint,
    close,
  };
}
