// The spectators who get a match's pushes. They share one item, so that a condition can limit them.
import type { Invocation } from '../platform/invocation.ts';
import { keyOf, type Key } from '../platform/keys.ts';
import { SPECTATOR_QUEUE } from '../platform/queue-names.ts';
import { retrying } from '../platform/retrying.ts';
import { ifUnchanged, put, putNew, remove } from '../platform/writes.ts';

export const MAX_SPECTATORS = 100;
export const SPECTATING_SECONDS = 180;

export interface Spectated {
  game: string;
  match: string;
}

export type SpectatorMessage = Spectated &
  ({ type: 'version'; version: number } | { type: 'lapse'; at: number });

interface SpectatorList extends Key {
  /** For each player, when their subscription lapses. */
  spectators: Record<string, number>;
  /** The invocation that last changed it. */
  writer: string;
}

function listKey({ game, match }: Spectated): Key {
  return keyOf('spectators', game, match);
}

export async function spectatorsOf(
  { table, now }: Invocation,
  spectated: Spectated,
): Promise<string[]> {
  const { spectators = {} } = (await table.get<SpectatorList>(listKey(spectated))) ?? {};
  return Object.keys(spectators).filter((player) => (spectators[player] ?? 0) > now);
}

/** Adds the player or renews their place. Gives false if the list is full. */
export function addSpectator(
  invocation: Invocation,
  spectated: Spectated,
  player: string,
): Promise<boolean> {
  const { table, runtime, now, nonce } = invocation;
  const key = listKey(spectated);
  const at = now + SPECTATING_SECONDS * 1000;
  let lapse: Promise<void> | undefined;
  return retrying(invocation, async () => {
    const list = await table.get<SpectatorList>(key);
    const { spectators = {} } = list ?? {};
    if (!(player in spectators) && Object.keys(spectators).length >= MAX_SPECTATORS) return false;
    // Before the write, so that no place is left without a message that will end it.
    const message: SpectatorMessage = { type: 'lapse', ...spectated, at };
    await (lapse ??= runtime.queues.send(SPECTATOR_QUEUE, message, SPECTATING_SECONDS));
    if (!list) {
      await table.write(
        putNew<SpectatorList>({ ...key, spectators: { [player]: at }, writer: nonce }),
      );
      return true;
    }
    await table.write({
      update: {
        Key: key,
        UpdateExpression: 'SET spectators.#player = :at, writer = :nonce',
        ConditionExpression: 'attribute_exists(spectators.#player) OR size(spectators) < :max',
        ExpressionAttributeNames: { '#player': player },
        ExpressionAttributeValues: { ':at': at, ':nonce': nonce, ':max': MAX_SPECTATORS },
      },
    });
    return true;
  });
}

/** Removes those who have not renewed by that time, and the list with the last of them. */
export function removeLapsed(
  invocation: Invocation,
  spectated: Spectated,
  at: number,
): Promise<void> {
  const { table, nonce } = invocation;
  const key = listKey(spectated);
  return retrying(invocation, async () => {
    const list = await table.get<SpectatorList>(key);
    if (!list) return;
    const entries = Object.entries(list.spectators);
    const kept = entries.filter(([, until]) => until > at);
    if (kept.length === entries.length) return;
    const unchanged = ifUnchanged('writer', list.writer);
    const spectators = Object.fromEntries(kept);
    await table.write(
      kept.length > 0
        ? put<SpectatorList>({ ...key, spectators, writer: nonce }, unchanged)
        : remove(key, unchanged),
    );
  });
}

export function removeSpectators({ table }: Invocation, spectated: Spectated): Promise<void> {
  return table.write(remove(listKey(spectated)));
}
