// Turns clicks into moves. Whatever it offers comes from the server's list of legal moves.
import { useState } from 'preact/hooks';
import { useWindowEvent } from '../lib/use-window-event.ts';
import type { LiveGame, Move } from './types.ts';

/** A move's name for the enemy hero. */
export const HERO = 'hero';

export type Role = 'idle' | 'usable' | 'chosen' | 'target';

export interface Aim {
  /** A card or a creature waits for its target. */
  isAiming: boolean;
  roleOf: (id: string) => Role;
  press: (id: string) => void;
}

export function useAim({ match, play }: LiveGame): Aim {
  const [choice, setChoice] = useState<{ id: string; version: number }>();
  const chosen = choice?.version === match.version ? choice.id : undefined;
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && setChoice(undefined));

  const movesOf = (id: string | undefined): Move[] =>
    id === undefined ? [] : match.legalMoves.filter((move) => sourceOf(move) === id);
  const moveAt = (id: string): Move | undefined =>
    movesOf(chosen).find((move) => targetOf(move) === id);

  function roleOf(id: string): Role {
    if (id === chosen) return 'chosen';
    if (moveAt(id)) return 'target';
    return movesOf(id).length > 0 ? 'usable' : 'idle';
  }

  function press(id: string): void {
    const move = moveAt(id) ?? movesOf(id).find((own) => targetOf(own) === undefined);
    if (move) play(move);
    else setChoice(roleOf(id) === 'usable' ? { id, version: match.version } : undefined);
  }

  return { isAiming: chosen !== undefined, roleOf, press };
}

export function sourceOf(move: Move): string | undefined {
  if (move.type === 'play') return move.card;
  return move.type === 'attack' ? move.attacker : undefined;
}

function targetOf(move: Move): string | undefined {
  return 'target' in move ? move.target : undefined;
}
