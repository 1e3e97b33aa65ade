// Turns clicks into moves. Whatever it offers comes from the server's list of legal moves.
import { useState } from 'react';
import { useShortcuts } from 'turnkeep/ui';
import type { LiveCardMatch, Move } from './api.ts';

/** A move's name for the enemy hero. */
export const HERO = 'hero';

type Role = 'idle' | 'usable' | 'chosen' | 'target';

export interface Aim {
  /** A card or a creature waits for its target. */
  isAiming: boolean;
  /** Set while a spell at the player's own creature waits to be confirmed. */
  question: Question | undefined;
  roleOf: (id: string) => Role;
  press: (id: string) => void;
  cancel: () => void;
}

export interface Question {
  spell: string;
  creature: string;
  confirm: () => void;
}

export function useAim({ match, view, move: play }: LiveCardMatch): Aim {
  const [choice, setChoice] = useState<{ id: string; target?: string; version: number }>();
  const { version } = match;
  const { id: chosen, target: unconfirmed } = choice?.version === version ? choice : {};
  const cancel = (): void => setChoice(undefined);
  useShortcuts((key) => (key === 'Escape' && chosen !== undefined ? cancel : undefined));

  const movesOf = (id: string | undefined): Move[] =>
    id === undefined ? [] : match.legalMoves.filter((move) => sourceOf(move) === id);
  const moveAt = (id: string): Move | undefined =>
    movesOf(chosen).find((move) => targetOf(move) === id);
  const isOwnCreature = (id: string | undefined): boolean =>
    view.players[view.activeSeat]?.board.some((creature) => creature.id === id) ?? false;

  function roleOf(id: string): Role {
    if (id === chosen) return 'chosen';
    if (moveAt(id)) return 'target';
    return movesOf(id).length > 0 ? 'usable' : 'idle';
  }

  function press(id: string): void {
    const move = moveAt(id) ?? movesOf(id).find((own) => targetOf(own) === undefined);
    if (!move) setChoice(roleOf(id) === 'usable' ? { id, version } : undefined);
    else if (chosen && isOwnCreature(targetOf(move)))
      setChoice({ id: chosen, target: id, version });
    else play(move);
  }

  const unconfirmedMove = unconfirmed && moveAt(unconfirmed);
  const question =
    chosen && unconfirmedMove
      ? { spell: chosen, creature: unconfirmed, confirm: () => play(unconfirmedMove) }
      : undefined;
  return { isAiming: chosen !== undefined, question, roleOf, press, cancel };
}

export function sourceOf(move: Move): string | undefined {
  if (move.type === 'play') return move.card;
  return move.type === 'attack' ? move.attacker : undefined;
}

function targetOf(move: Move): string | undefined {
  return 'target' in move ? move.target : undefined;
}
