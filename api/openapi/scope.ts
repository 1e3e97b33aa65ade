// A group of routes, and what its schemas' names begin with.
import type { GameApi } from '../game-api.ts';

const PLATFORM: Record<string, string> = {
  service: 'What this deployment is and offers. None of these routes needs a token.',
  players: "Signing up and in, tokens, and the caller's matches in every game.",
  live: 'Hearing of moves as they are made, instead of polling.',
};

export interface Scope {
  description: string;
  /** Keeps one game's names apart from another's. Empty outside a game. */
  prefix: string;
  api?: GameApi;
}

export function scopeOf(group: string, games: readonly GameApi[]): Scope {
  const api = games.find(({ game }) => game.name === group);
  if (!api) return { description: PLATFORM[group] ?? '', prefix: '' };
  const description = api.game.instructions ?? `The matches of ${group}.`;
  return { description, prefix: pascalCase(group), api };
}

/** Keeps only what every generator can put in a type's name. */
export function pascalCase(text: string): string {
  const words = text.match(/[a-z0-9]+/gi) ?? [];
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}
