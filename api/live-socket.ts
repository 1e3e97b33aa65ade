// One socket, which all of a client's watchers in one language share, and which opens again when it drops.
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { jsonIn } from '../core/engine/json.ts';
import type { LiveMessage } from './live.ts';
import { pause } from './pause.ts';

export interface SocketListener {
  onMessage(message: LiveMessage): void;
  /** It has opened or closed. */
  onChange(): void;
}

const FIRST_PAUSE_MS = 250;
const MAX_PAUSE_MS = 120_000;
const OPENING_TIMEOUT_MS = 15_000;
/** One that drops sooner counts as a failure, so that too many tabs do not evict each other in a loop. */
const STEADY_AFTER_MS = 30_000;

export class LiveSocket {
  isOpen = false;
  private readonly getUrl: (signal: AbortSignal) => Promise<string>;
  private readonly listeners = new Set<SocketListener>();
  private stopping = new AbortController();
  private dropping = new AbortController();
  /** Of the last socket that opened. The next replaces it, or the server would go on posting to it. */
  lastName = '';

  constructor(getUrl: (signal: AbortSignal) => Promise<string>) {
    this.getUrl = getUrl;
  }

  /** The socket is kept open for as long as anyone listens. Gives the function that stops. */
  listen(listener: SocketListener): () => void {
    if (this.listeners.add(listener).size === 1) {
      this.stopping = new AbortController();
      void this.keepOpen(this.stopping.signal);
    }
    return () => {
      if (this.listeners.delete(listener) && this.listeners.size === 0) this.stopping.abort();
    };
  }

  /** For a socket that seems open but has missed a message, as after a change of network. */
  reopen(): void {
    this.dropping.abort();
  }

  private async keepOpen(stopped: AbortSignal): Promise<void> {
    const Socket = await findWebSocket();
    for (let failures = 0; Socket && !stopped.aborted; failures++) {
      const startedAt = Date.now();
      try {
        const name = bytesToHex(randomBytes(6));
        const url = `${await this.getUrl(stopped)}&name=${name}&replaces=${this.lastName}`;
        await this.connect(new Socket(url), name, stopped);
      } catch {
        // The watchers poll meanwhile, and their reads report a refusal that lasts.
      }
      if (Date.now() - startedAt > STEADY_AFTER_MS) failures = 0;
      const pauseMs = Math.min(MAX_PAUSE_MS, FIRST_PAUSE_MS * 2 ** failures);
      await pause(pauseMs * (1 + Math.random()) * 0.5, stopped);
    }
  }

  /** Resolves once the socket has closed, for whatever reason. */
  private connect(socket: WebSocket, name: string, stopped: AbortSignal): Promise<void> {
    const dropping = (this.dropping = new AbortController());
    const drop = (): void => dropping.abort();
    const giveUp = setTimeout(drop, OPENING_TIMEOUT_MS);
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      clearTimeout(giveUp);
      this.lastName = name;
      this.setOpen(true);
    };
    socket.onmessage = ({ data }) => this.receive(data);
    socket.onerror = socket.onclose = drop;
    return new Promise((resolve) => {
      dropping.signal.addEventListener('abort', () => {
        clearTimeout(giveUp);
        stopped.removeEventListener('abort', drop);
        socket.onopen = socket.onmessage = null;
        socket.close();
        // `ws` would wait half a minute for a server that has gone, and keep the process alive.
        (socket as { terminate?: () => void }).terminate?.();
        if (this.dropping === dropping) this.setOpen(false);
        resolve();
      });
      if (stopped.aborted) drop();
      else stopped.addEventListener('abort', drop);
    });
  }

  private setOpen(isOpen: boolean): void {
    if (this.isOpen === isOpen) return;
    this.isOpen = isOpen;
    for (const listener of this.listeners) listener.onChange();
  }

  private receive(data: unknown): void {
    const text = typeof data === 'string' ? data : new TextDecoder().decode(data as ArrayBuffer);
    const message = jsonIn(text) as Partial<LiveMessage> | undefined;
    // The gateway has messages of its own, and a later release may add kinds.
    if (message?.type !== 'match' && message?.type !== 'changed') return;
    for (const listener of this.listeners) listener.onMessage(message as LiveMessage);
  }
}

/** Node 20 has none of its own. The name is a variable so that a browser's bundler leaves `ws` out. */
async function findWebSocket(): Promise<typeof WebSocket | undefined> {
  if (typeof WebSocket === 'function') return WebSocket;
  const name = 'ws';
  const loading = import(/* @vite-ignore */ /* webpackIgnore: true */ name) as Promise<{
    default: typeof WebSocket;
  }>;
  return (await loading.catch(() => undefined))?.default;
}
