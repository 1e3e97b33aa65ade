import type { MatchEvent } from './api.ts';

export function isAction({ type }: MatchEvent): boolean {
  return type === 'creature-played' || type === 'spell-cast' || type === 'creature-attacked';
}

/** A card drawn into a full hand is discarded. */
export function isDraw({ type }: MatchEvent): boolean {
  return type === 'card-drawn' || type === 'card-discarded';
}
