import { clientOver, type Client, type ClientOptions } from '../../api/client.ts';
import { LiveClient, type OwnReply } from '../../api/live-client.ts';
import { withKeptIdempotencyKeys } from './idempotency-keys.ts';
import { withServerTime } from './server-time.ts';

export interface Connection {
  client: Client;
  liveClient: LiveClient;
}

export function connect(token: string | undefined, send: typeof fetch): Connection {
  const options = {
    url: location.origin,
    token,
    fetch: withKeptIdempotencyKeys(withServerTime(send)),
  };
  const liveClient = new SharedBetweenTabs(options);
  return { client: clientOver(options, liveClient), liveClient };
}

/** The server does not push a player's own commands, so their tabs tell each other. */
class SharedBetweenTabs extends LiveClient {
  readonly #channel: BroadcastChannel;

  constructor(options: ClientOptions) {
    super(options);
    this.#channel = new BroadcastChannel(`turnkeep.${options.token}`);
    this.#channel.addEventListener('message', ({ data }) => super.share(data as OwnReply));
  }

  protected override share(reply: OwnReply): void {
    super.share(reply);
    this.#channel.postMessage(reply);
  }
}
