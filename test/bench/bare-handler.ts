// The least that a move could be: the same two calls through the SDK, and nothing else.
import { DynamoDBClient, PutItemCommand, QueryCommand } from '@aws-sdk/client-dynamodb';
import { makeDynamoDbClient } from '../../functions/platform/dynamodb-client.ts';

const TableName = process.env.TABLE_NAME;
const client = process.env.BARE_CLIENT === 'tuned' ? makeDynamoDbClient() : new DynamoDBClient({});

export async function handler({ rawPath, pathParameters, body }) {
  const version = JSON.parse(body).version + 1;
  const { Items } = await client.send(
    new QueryCommand({
      TableName,
      ConsistentRead: true,
      KeyConditionExpression: 'pk = :partition',
      ExpressionAttributeValues: {
        ':partition': { S: `match#${rawPath.split('/')[2]}#${pathParameters.id}` },
      },
      ScanIndexForward: false,
      Limit: 1,
    }),
  );
  const Item = { ...Items[0], sk: { S: String(version).padStart(16, '0') } };
  await client.send(
    new PutItemCommand({ TableName, Item, ConditionExpression: 'attribute_not_exists(pk)' }),
  );
  return { statusCode: 200, body: JSON.stringify({ version }) };
}
