// Routes live in the URL's hash, so a static host needs no rewrite rules.
import { useState } from 'preact/hooks';
import { useWindowEvent } from './use-window-event.ts';

export function linkTo(...segments: string[]): string {
  return `#/${segments.map(encodeURIComponent).join('/')}`;
}

export function linkToMatch(game: string, id: string): string {
  return linkTo(game, 'matches', id);
}

export function openMatch({ game, id }: { game: string; id: string }): void {
  location.hash = linkToMatch(game, id);
}

export function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  useWindowEvent('hashchange', () => setHash(location.hash));
  return hash.slice(1).split('/').filter(Boolean).map(decoded);
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}
