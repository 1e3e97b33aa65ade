import type { Seat } from 'turnkeep';
import { readyCreatures } from './attack.ts';
import { cardOf, type Balance } from './balance.ts';
import { mayClaimTimeout } from './endings.ts';
import { freePlaces } from './play.ts';
import { HERO, type AttackMove, type Copy, type Move, type PlayMove } from './schemas.ts';
import { activePlayer, waitingPlayer, type CardGame } from './state.ts';

export function legalMoves(balance: Balance, game: CardGame, seat: Seat, now: number): Move[] {
  const moves: Move[] = [];
  if (seat === game.activeSeat) {
    moves.push(...legalPlays(balance, game), ...legalAttacks(game), { type: 'end-turn' });
  }
  if (mayClaimTimeout(game, seat, now)) moves.push({ type: 'claim-timeout' });
  return [...moves, { type: 'concede' }];
}

export function legalPlays(balance: Balance, game: CardGame): PlayMove[] {
  return activePlayer(game).hand.flatMap((copy) => playsOf(balance, game, copy));
}

function playsOf(balance: Balance, game: CardGame, copy: Copy): PlayMove[] {
  const player = activePlayer(game);
  const card = cardOf(balance, copy);
  if (card.cost > player.mana) return [];
  if (card.kind === 'creature') {
    return freePlaces(balance, player) > 0 ? [{ type: 'play', card: copy.id }] : [];
  }
  const creatures = [...waitingPlayer(game).board, ...player.board].map(({ id }) => id);
  const targets = card.effect === 'damage' ? [HERO, ...creatures] : creatures;
  return targets.map((target) => ({ type: 'play', card: copy.id, target }));
}

function legalAttacks(game: CardGame): AttackMove[] {
  const targets = [HERO, ...waitingPlayer(game).board.map(({ id }) => id)];
  return readyCreatures(activePlayer(game)).flatMap(({ id }) =>
    targets.map((target): AttackMove => ({ type: 'attack', attacker: id, target })),
  );
}
