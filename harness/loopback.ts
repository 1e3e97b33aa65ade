import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { codeOf, messageOf, UserError } from '../infra/project/user-error.ts';

const HOST = '127.0.0.1';

export interface Listening {
  url: string;
  close(): Promise<void>;
}

export type Responder = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export type Upgrader = (request: IncomingMessage, socket: Duplex, head: Buffer) => Promise<void>;

/** Port 0 takes any free one. */
export async function listenOnLoopback(
  port: number,
  respond: Responder,
  upgrade?: Upgrader,
): Promise<Listening> {
  // Longer than clients keep an idle connection, so none is closed just as it is reused.
  const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
    respond(request, response).catch(() => response.destroy());
  });
  if (upgrade) {
    server.on('upgrade', (request, socket, head) => {
      upgrade(request, socket, head).catch(() => socket.destroy());
    });
  }
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    throw new UserError(
      codeOf(error) === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop what listens there, or choose another with --port.`
        : `Cannot listen on port ${port}: ${messageOf(error)}`,
    );
  }
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
