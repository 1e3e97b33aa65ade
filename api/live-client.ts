// What the watchers of one client share: a socket for each language, and the client's own replies.
import { LiveSocket } from './live-socket.ts';
import { liveActions, type LiveMessage } from './live.ts';
import { matchRoute } from './match-routes.ts';
import type { MatchReply } from './match-shapes.ts';
import { send, type ClientOptions, type Sendable } from './send.ts';
import { watchMatch, type WatchOptions } from './watch.ts';

type OwnReplyListener = (match: MatchReply, request: Sendable) => void;

export class LiveClient {
  private readonly options: ClientOptions;
  private readonly sockets = new Map<string, LiveSocket>();
  private readonly listeners = new Set<OwnReplyListener>();

  constructor(options: ClientOptions) {
    this.options = options;
  }

  /** The server pushes nothing to a player about their own commands. */
  noteReply(reply: unknown, request: Sendable): void {
    if (typeof reply !== 'object' || reply === null || !('legalMoves' in reply)) return;
    for (const listener of this.listeners) listener(reply as MatchReply, request);
  }

  watch(watched: WatchOptions): AsyncIterable<MatchReply> {
    const { game, id, lang } = watched;
    const route = matchRoute(encodeURIComponent(game), 'getMatch');
    return watchMatch(watched, {
      socket: this.socketIn(lang),
      read: (signal) =>
        send(this.options, route, { id, query: { lang }, signal }) as Promise<MatchReply>,
      onOwnReply: (hear) => {
        const listener: OwnReplyListener = (match, request) =>
          hear(asMessage(match, request, lang));
        this.listeners.add(listener);
        return () => this.listeners.delete(listener);
      },
    });
  }

  private socketIn(lang = 'en'): LiveSocket {
    const getUrl = async (signal: AbortSignal): Promise<string> => {
      const once = { ...this.options, attempts: 1 };
      const reply = await send(once, liveActions.createTicket, { query: { lang }, signal });
      return (reply as { url: string }).url;
    };
    const socket = this.sockets.get(lang) ?? new LiveSocket(getUrl);
    this.sockets.set(lang, socket);
    return socket;
  }
}

/** A reply in another language, or from a chosen seat, is not what the watcher's own read would give. */
function asMessage(match: MatchReply, { query = {}, body }: Sendable, lang = 'en'): LiveMessage {
  const seat = query.seat ?? (body as { seat?: number } | undefined)?.seat;
  const isAlike =
    (query.lang ?? 'en') === lang && (seat === undefined || match.yourSeats.length < 2);
  const { game, id, version } = match;
  return isAlike ? { type: 'match', match } : { type: 'changed', game, id, version };
}
