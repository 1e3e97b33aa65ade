import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';

/** Three tries of two seconds, with their pauses, end well before the shortest function timeout. */
export function makeDynamoDbClient(config: DynamoDBClientConfig = {}): DynamoDBClient {
  return new DynamoDBClient({
    maxAttempts: 3,
    // Otherwise the SDK sorts and chains its middleware anew for every call.
    cacheMiddleware: true,
    requestHandler: { connectionTimeout: 2000, requestTimeout: 2000, throwOnRequestTimeout: true },
    ...config,
  });
}
