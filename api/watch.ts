// Follows one match: by pushes and the client's own replies where it can, and by reading otherwise.
import type { LiveSocket } from './live-socket.ts';
import type { LiveMessage } from './live.ts';
import type { MatchReply } from './match-shapes.ts';
import { pause } from './pause.ts';
import { isUnanswered, type ApiError } from './send.ts';
import { Subscription, type Subscribe } from './subscription.ts';

/** With a socket, reading is only for a push that was lost. */
const MAX_POLL_MS = 45_000;
/** Without one, the pause is this share of the time for which nothing has happened. */
const POLLING = { shareOfQuiet: 1 / 4, shortestMs: 1000 };
/** A timeout's push should have come by then, and a read makes the server arm a lost timer again. */
const AFTER_DEADLINE_MS = 4000;
/** A version that a read finds may still be on its way over the socket. */
const TIME_FOR_A_PUSH_MS = 3000;

/**
 * The match to follow.
 *
 * @example
 * const options: WatchOptions = { game: 'auction', id, signal: AbortSignal.timeout(60_000) };
 */
export interface WatchOptions {
  /** The game's name. */
  game: string;
  /** The match's id. */
  id: string;
  /** The language of the events' text. */
  lang?: string | undefined;
  /** Ends the watch, without an error. */
  signal?: AbortSignal | undefined;
  /** Gets the error when a read fails that will be tried again, and `undefined` once one succeeds. */
  onOutage?: ((error: ApiError | undefined) => void) | undefined;
}

export interface Sources {
  socket: LiveSocket;
  read: (signal: AbortSignal | undefined) => Promise<MatchReply>;
  subscribe: Subscribe;
  /** The client's own replies, as if they were pushed. Gives the function that stops. */
  onOwnReply: (listener: (message: LiveMessage) => void) => () => void;
}

/** Only a seat among other people gets a match's pushes without a subscription. */
type Role = 'in-company' | 'alone' | 'spectator';

export async function* watchMatch(
  options: WatchOptions,
  sources: Sources,
): AsyncGenerator<MatchReply, void> {
  const { signal } = options;
  const watcher = new Watcher(options, sources);
  try {
    for (let version = -1; !signal?.aborted;) {
      const match = await watcher.after(version);
      if (!match) return;
      ({ version } = match);
      yield match;
      if (match.status === 'finished') return;
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    watcher.stop();
  }
}

class Watcher {
  private readonly options: WatchOptions;
  private readonly sources: Sources;
  private readonly stopOwnReplies: () => void;
  private stopListening: (() => void) | undefined;
  private latest: MatchReply | undefined;
  /** What the pushes on the open socket have been arranged for. */
  private role: Role | undefined;
  private subscription: Subscription | undefined;
  private changedAt = Date.now();
  private readAt = 0;
  private mustRead = true;
  private isInOutage = false;
  /** The highest version that has come without being asked for. */
  private pushedVersion = -1;
  private pushTimeout: ReturnType<typeof setTimeout> | undefined;
  private waking = new AbortController();

  constructor(options: WatchOptions, sources: Sources) {
    this.options = options;
    this.sources = sources;
    this.stopOwnReplies = sources.onOwnReply((message) => this.receive(message));
    options.signal?.addEventListener('abort', this.stop);
  }

  /** The latest match, once that is past the version; undefined if the watch is aborted first. */
  async after(version: number): Promise<MatchReply | undefined> {
    while (!this.options.signal?.aborted) {
      if (this.latest && this.latest.version > version) return this.latest;
      const waitMs = this.mustRead ? 0 : this.nextReadAt() - Date.now();
      this.waking = new AbortController();
      await (waitMs > 0 ? pause(waitMs, this.waking.signal) : this.read());
    }
    return undefined;
  }

  readonly stop = (): void => {
    this.options.signal?.removeEventListener('abort', this.stop);
    clearTimeout(this.pushTimeout);
    this.stopOwnReplies();
    this.stopListening?.();
    this.subscription?.stop();
    this.waking.abort();
  };

  private async read(): Promise<void> {
    const { signal, onOutage } = this.options;
    const isRoutine = !this.mustRead && this.isPushed;
    this.mustRead = false;
    try {
      const match = await this.sources.read(signal);
      if (this.take(match) && isRoutine) this.reopenSocketUnlessPushed(match.version);
      if (this.isInOutage) onOutage?.(undefined);
      this.isInOutage = false;
    } catch (error) {
      if (!this.latest || !isUnanswered(error)) throw error;
      this.isInOutage = true;
      onOutage?.(error);
    } finally {
      this.readAt = Date.now();
    }
  }

  private receive(message: LiveMessage): void {
    const { game, id, version } = message.type === 'match' ? message.match : message;
    if (game !== this.options.game || id !== this.options.id) return;
    this.pushedVersion = Math.max(this.pushedVersion, version);
    if (message.type === 'match') this.take(message.match);
    else this.mustRead ||= version > (this.latest?.version ?? -1);
    this.waking.abort();
  }

  /** Gives whether it was news. */
  private take(match: MatchReply): boolean {
    if (this.options.signal?.aborted || match.version <= (this.latest?.version ?? -1)) return false;
    this.latest = match;
    this.changedAt = Date.now();
    if (match.status === 'finished') return true;
    this.stopListening ??= this.sources.socket.listen({
      onMessage: (message) => this.receive(message),
      onChange: () => this.arrangePushes(),
    });
    this.arrangePushes();
    return true;
  }

  private arrangePushes(): void {
    const { socket, subscribe } = this.sources;
    const role = socket.isOpen && this.latest ? roleIn(this.latest) : undefined;
    if (role === this.role) return;
    // What happened before the socket served this watch was not pushed. A subscription's answer tells.
    this.mustRead ||= role === 'in-company';
    // The server closes a socket whose token is revoked, and a match of one person is not polled.
    this.mustRead ||= role === undefined && this.role === 'alone';
    this.role = role;
    this.subscription?.stop();
    this.subscription =
      role === undefined || role === 'in-company'
        ? undefined
        : new Subscription({
            subscribe,
            pushedVersion: () => this.pushedVersion,
            onAnswer: (version = Infinity) => {
              this.mustRead ||= version > (this.latest?.version ?? -1);
              this.waking.abort();
            },
          });
    this.waking.abort();
  }

  private reopenSocketUnlessPushed(version: number): void {
    clearTimeout(this.pushTimeout);
    this.pushTimeout = setTimeout(() => {
      if (this.pushedVersion < version) this.sources.socket.reopen();
    }, TIME_FOR_A_PUSH_MS);
  }

  private get isPushed(): boolean {
    return this.subscription?.isGranted ?? this.role !== undefined;
  }

  private nextReadAt(): number {
    const { latest, changedAt } = this;
    const since = Math.max(this.readAt, changedAt);
    const needsPolling = this.isInOutage || (!this.isPushed && latest && othersMayChange(latest));
    const pollMs = Math.max(POLLING.shortestMs, (since - changedAt) * POLLING.shareOfQuiet);
    const routine = since + (needsPolling ? Math.min(pollMs, MAX_POLL_MS) : MAX_POLL_MS);
    const overdue = Date.parse(latest?.deadline ?? '') + AFTER_DEADLINE_MS;
    return overdue > since ? Math.min(routine, overdue) : routine;
  }
}

function roleIn({ status, seats, yourSeats }: MatchReply): Role {
  const held = seats.flatMap(({ player, leftBy }, seat) => (player === null || leftBy ? [] : seat));
  if (!held.some((seat) => yourSeats.includes(seat))) return 'spectator';
  const isAlone = status === 'active' && held.every((seat) => yourSeats.includes(seat));
  return isAlone ? 'alone' : 'in-company';
}

/** Another person can act even out of turn, by leaving. */
function othersMayChange({ status, deadline, seats, yourSeats }: MatchReply): boolean {
  if (status !== 'active') return status === 'waiting';
  return (
    deadline !== null ||
    seats.some(({ player }, seat) => player !== null && !yourSeats.includes(seat))
  );
}
