// The local stand-in for an API Gateway WebSocket API.
import { randomBytes } from 'node:crypto';
import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { ConnectEvent } from '../../functions/live/connect.ts';
import type { Invoke } from '../gateway/lambda.ts';

export const SOCKET_PATH = '/v1/live';

const MAX_FRAME_BYTES = 32 * 1024;
/** A reader that has fallen this far behind is dropped, and reads the match when it comes back. */
const MAX_UNSENT_BYTES = 1024 * 1024;

export type Connect = Invoke<ConnectEvent, { statusCode: number }>;

export class LocalSockets {
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  private readonly open = new Map<string, WebSocket>();

  /** As on AWS, the connection does not exist until `connect` has answered. */
  async accept(
    connect: Connect,
    request: IncomingMessage,
    socket: Duplex,
    head: Buffer,
  ): Promise<void> {
    socket.on('error', () => socket.destroy());
    const [path, query] = (request.url ?? '').split(/\?(.*)/s);
    const id = `${randomBytes(11).toString('base64url')}=`;
    const event = {
      queryStringParameters: Object.fromEntries(new URLSearchParams(query)),
      requestContext: { connectionId: id, requestId: id },
    };
    const { statusCode } =
      path === SOCKET_PATH
        ? await connect(event).catch(() => ({ statusCode: 502 }))
        : { statusCode: 404 };
    if (statusCode >= 300) {
      socket.end(
        `HTTP/1.1 ${statusCode} ${STATUS_CODES[statusCode]}\r\nconnection: close\r\n\r\n`,
        () => socket.destroy(),
      );
      return;
    }
    this.server.handleUpgrade(request, socket, head, (connection) => {
      this.open.set(id, connection);
      connection.on('error', () => connection.terminate());
      connection.on('close', () => this.open.delete(id));
    });
  }

  /** These two give false if the connection is gone. */
  post(id: string, text: string): boolean {
    const connection = this.open.get(id);
    if (connection && connection.bufferedAmount > MAX_UNSENT_BYTES) connection.terminate();
    else connection?.send(text);
    return connection !== undefined;
  }

  disconnect(id: string): boolean {
    this.open.get(id)?.close();
    return this.open.delete(id);
  }

  close(): void {
    this.server.close();
    for (const connection of this.server.clients) connection.terminate();
  }
}
