// A match's newest version says who has subscribed to it, and each version hands that on to the next.
// So a move learns of them from the read that it makes anyway.
import type { Key } from '../platform/keys.ts';
import { AUTHORIZER_CACHE_SECONDS } from '../platform/sizing.ts';
import type { Write } from '../platform/writes.ts';

/** By then every request of a player has been told of their new socket by the authorizer. */
export const NEW_SOCKET_MS = (AUTHORIZER_CACHE_SECONDS + 5) * 1000;

export interface Marks {
  /** Until then, the match may have spectators. */
  spectatorsUntil?: number | undefined;
  /** Until then, its player may have a socket that the authorizer's cache lacks. */
  newSocketUntil?: number | undefined;
  /** When the version's rules were found missing. No version hands this on. */
  rulesMissingAt?: number | undefined;
}

export function marksAt(now: number, { spectatorsUntil = 0, newSocketUntil = 0 }: Marks): Marks {
  return {
    ...(spectatorsUntil > now && { spectatorsUntil }),
    ...(newSocketUntil > now && { newSocketUntil }),
  };
}

/** Fails its condition if the version has been deleted. */
export function setMark({ pk, sk }: Key, mark: keyof Marks, until: number): Write {
  return {
    update: {
      Key: { pk, sk },
      UpdateExpression: `SET ${mark} = :until`,
      ConditionExpression: 'attribute_exists(writer)',
      ExpressionAttributeValues: { ':until': until },
    },
  };
}
