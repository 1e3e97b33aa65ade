// The player in the browser's storage, whose token may be the only key to them.
import { pause } from '../../api/pause.ts';
import { browserStore, storageKeyOf } from '../browser/storage.ts';
import { isText, useStored } from '../hooks/use-stored.ts';
import type { Player } from './api-types.ts';
import type { PlayerSource } from './session.ts';

const STORED_AS = 'player';
/** Without a lock two tabs may write at once. By this time both see which write held. */
const SETTLE_MS = 500;

interface StoredPlayer {
  stored: Player | undefined;
  storePlayer: (source: PlayerSource) => Promise<boolean>;
  /** Does nothing if another player has been stored since this one was shown. */
  change: (next: Player | undefined) => Promise<void>;
}

export function useStoredPlayer(): StoredPlayer {
  const [stored, store] = useStored(STORED_AS, isPlayer);

  const storePlayer = ({ obtain, replaces, discard }: PlayerSource): Promise<boolean> =>
    inOneTabAtATime(async () => {
      const isFree = (): boolean => [undefined, replaces].includes(readPlayer()?.token);
      const player = isFree() ? await obtain() : undefined;
      // Another tab's write may show here only after its lock is free, so look again.
      if (player && isFree()) {
        browserStore.write(STORED_AS, player);
        if (!hasLocks()) await pause(SETTLE_MS);
      }
      const winner = readPlayer();
      store(winner);
      if (player && winner && winner.token !== player.token)
        discard?.(player).catch(() => undefined);
      return player !== undefined && winner?.token === player.token;
    });

  const change = (next: Player | undefined): Promise<void> =>
    inOneTabAtATime(async () => {
      if (readPlayer()?.token === stored?.token) store(next);
    });

  return { stored, storePlayer, change };
}

function inOneTabAtATime<Result>(work: () => Promise<Result>): Promise<Result> {
  return hasLocks() ? navigator.locks.request(storageKeyOf(STORED_AS), work) : work();
}

/** A page on plain HTTP has none, and one that may not store anything is refused them. */
function hasLocks(): boolean {
  return 'locks' in navigator && browserStore.isAllowed();
}

function readPlayer(): Player | undefined {
  const stored = browserStore.read(STORED_AS);
  return isPlayer(stored) ? stored : undefined;
}

function isPlayer(stored: unknown): stored is Player {
  const { id, name, token } = (stored ?? {}) as Record<string, unknown>;
  return [id, name, token].every(isText);
}
