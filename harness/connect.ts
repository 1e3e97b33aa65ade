import {
  CreateTableCommand,
  DescribeTableCommand,
  ResourceInUseException,
  ResourceNotFoundException,
  waitUntilTableExists,
  type CreateTableCommandInput,
  type DynamoDBClient,
  type KeySchemaElement,
} from '@aws-sdk/client-dynamodb';
import { isLoopback } from '../api/secure-url.ts';
import type { ClientSettings } from '../functions/platform/aws-client.ts';
import { makeDynamoDbClient } from '../functions/platform/dynamodb-client.ts';
import { INDEX, PARTITION_KEY, SORT_KEY } from '../functions/platform/table-layout.ts';
import { messageOf, UserError } from '../infra/project/user-error.ts';

export const DEFAULT_TABLE = 'turnkeep';

/** Loopback gets dummy credentials; any other endpoint, or none, the user's own AWS settings. */
export function clientFor(endpoint: string | undefined): DynamoDBClient {
  if (endpoint === undefined) return makeDynamoDbClient();
  if (!isLoopback(endpoint)) return makeDynamoDbClient({ endpoint });
  return makeDynamoDbClient(loopbackSettings(endpoint));
}

export function loopbackSettings(endpoint: string): ClientSettings {
  return {
    endpoint,
    region: 'us-east-1',
    credentials: { accessKeyId: 'local', secretAccessKey: 'local' },
    // The user's AWS settings could otherwise refuse the endpoint, or ask EC2 where it is.
    defaultsMode: 'standard',
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
  };
}

export function tableDefinition(name: string): CreateTableCommandInput {
  const keys = [PARTITION_KEY, SORT_KEY, INDEX.partitionKey, INDEX.sortKey];
  return {
    TableName: name,
    BillingMode: 'PAY_PER_REQUEST',
    AttributeDefinitions: keys.map((AttributeName) => ({ AttributeName, AttributeType: 'S' })),
    KeySchema: keySchema(PARTITION_KEY, SORT_KEY),
    GlobalSecondaryIndexes: [
      {
        IndexName: INDEX.name,
        KeySchema: keySchema(INDEX.partitionKey, INDEX.sortKey),
        Projection: { ProjectionType: 'INCLUDE', NonKeyAttributes: [...INDEX.attributes] },
      },
    ],
  };
}

/** Creates the table if it is missing, and refuses one that is some other application's. */
export async function ensureTable(client: DynamoDBClient, name: string): Promise<void> {
  try {
    await createIfMissing(client, name);
    const waiting = { client, minDelay: 0.02, maxDelay: 2, maxWaitTime: 120 };
    await waitUntilTableExists(waiting, { TableName: name });
    const { Table: table } = await client.send(new DescribeTableCommand({ TableName: name }));
    const keys = table?.KeySchema?.map(({ AttributeName }) => AttributeName).join();
    const hasIndex = table?.GlobalSecondaryIndexes?.some((index) => index.IndexName === INDEX.name);
    if (keys !== [PARTITION_KEY, SORT_KEY].join() || !hasIndex) {
      throw new Error(
        `it needs the keys ${PARTITION_KEY} and ${SORT_KEY}, and the index ${INDEX.name}`,
      );
    }
  } catch (error) {
    throw new UserError(`Cannot use the DynamoDB table ${name}: ${messageOf(error)}`);
  }
}

async function createIfMissing(client: DynamoDBClient, name: string): Promise<void> {
  try {
    await client.send(new DescribeTableCommand({ TableName: name }));
  } catch (error) {
    if (!(error instanceof ResourceNotFoundException)) throw error;
    await client.send(new CreateTableCommand(tableDefinition(name))).catch((failure: unknown) => {
      if (!(failure instanceof ResourceInUseException)) throw failure;
    });
  }
}

function keySchema(partitionKey: string, sortKey: string): KeySchemaElement[] {
  return [
    { AttributeName: partitionKey, KeyType: 'HASH' },
    { AttributeName: sortKey, KeyType: 'RANGE' },
  ];
}
