// The only code that talks to the WebSocket API.
import {
  ApiGatewayManagementApiClient,
  DeleteConnectionCommand,
  PostToConnectionCommand,
} from '@aws-sdk/client-apigatewaymanagementapi';
import { retrySettings, type ClientSettings } from './aws-client.ts';
import { socketEndpointOf, type Environment } from './environment.ts';

export class Sockets {
  private readonly makeClient: () => ApiGatewayManagementApiClient;
  private madeClient: ApiGatewayManagementApiClient | undefined;

  constructor(makeClient: () => ApiGatewayManagementApiClient) {
    this.makeClient = makeClient;
  }

  /** Gives false if the connection is gone. */
  post(connection: string, text: string): Promise<boolean> {
    const command = new PostToConnectionCommand({ ConnectionId: connection, Data: text });
    return reaches(this.client.send(command));
  }

  async close(connection: string): Promise<void> {
    await reaches(this.client.send(new DeleteConnectionCommand({ ConnectionId: connection })));
  }

  /** Made on first use, since a match of one person never needs it. */
  private get client(): ApiGatewayManagementApiClient {
    return (this.madeClient ??= this.makeClient());
  }
}

export function makeSocketsClient(settings: ClientSettings): ApiGatewayManagementApiClient {
  return new ApiGatewayManagementApiClient({
    ...retrySettings(2, 700),
    cacheMiddleware: true,
    ...settings,
  });
}

export function onLambda(environment: Environment): Sockets {
  const endpoint = socketEndpointOf(environment);
  return new Sockets(() => makeSocketsClient({ endpoint }));
}

async function reaches(call: Promise<unknown>): Promise<boolean> {
  try {
    await call;
    return true;
  } catch (error) {
    const { $metadata } = error as { $metadata?: { httpStatusCode?: number } };
    if ($metadata?.httpStatusCode === 410) return false;
    throw error;
  }
}
