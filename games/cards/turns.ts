import type { Context, Dice, Seat } from 'turnkeep';
import type { Balance } from './balance.ts';
import { drawCard } from './draw.ts';
import { damageHero } from './harm.ts';
import {
  activePlayer,
  copyOf,
  inOrder,
  opponentOf,
  playerAt,
  step,
  withPlayer,
  type CardGame,
  type CardsEvent,
  type CardsStep,
  type Creature,
  type Input,
  type Player,
  type Entrant,
} from './state.ts';

export function startGame(
  balance: Balance,
  { sides, turnSeconds }: Input,
  context: Context,
): CardsStep {
  const { dice, now } = context;
  const players = sides.map((side) => seatedPlayer(balance, side, dice));
  const first = dice.integer(0, 1);
  const table = { players, activeSeat: first, turnSeconds, turnStartedAt: now, loss: null };
  const openingDraws = [
    ...Array<Seat>(balance.firstPlayerCards).fill(first),
    ...Array<Seat>(balance.secondPlayerCards).fill(opponentOf(first)),
  ];
  return inOrder(
    step(table, { type: 'first-player-chosen', seat: first }),
    ...openingDraws.map((seat) => (game: CardGame) => drawCard(balance, game, seat, dice)),
    (game) => beginTurn(balance, game, first, context),
  );
}

export function endTurn(balance: Balance, game: CardGame, context: Context): CardsStep {
  const seat = game.activeSeat;
  const ended = step(game, { type: 'turn-ended', seat });
  const settled = inOrder(ended, (next) => penaliseIdleness(balance, next));
  if (settled.state.loss) return settled;
  return inOrder(settled, resetForNextTurn, (next) =>
    beginTurn(balance, next, opponentOf(seat), context),
  );
}

export function manaInTurn(balance: Balance, turn: number): number {
  return balance.manaSteps.findLast(({ fromTurn }) => fromTurn <= turn)?.mana ?? 0;
}

/** Whether the player has played no card in this turn. */
export function isIdle(balance: Balance, { mana, turn, freePlayTurn }: Player): boolean {
  return mana === manaInTurn(balance, turn) && freePlayTurn !== turn;
}

function seatedPlayer(balance: Balance, { hero, deck }: Entrant, dice: Dice): Player {
  return {
    hero: { name: hero, life: balance.heroLife },
    mana: 0,
    turn: 0,
    deck: dice.shuffle(deck),
    usedIds: [],
    hand: [],
    board: [],
  };
}

function beginTurn(
  balance: Balance,
  game: CardGame,
  seat: Seat,
  { dice, now }: Context,
): CardsStep {
  const turn = playerAt(game, seat).turn + 1;
  const mana = manaInTurn(balance, turn);
  const state = { ...withPlayer(game, seat, { turn, mana }), activeSeat: seat, turnStartedAt: now };
  const started = step(state, { type: 'turn-started', seat, turn, mana });
  return inOrder(started, (next) => drawCard(balance, next, seat, dice));
}

function penaliseIdleness(balance: Balance, game: CardGame): CardsStep {
  if (!isIdle(balance, activePlayer(game))) return step(game);
  return damageHero(game, game.activeSeat, balance.idlePenalty, 'hero-penalised');
}

/** Unspent mana is lost, and the player's creatures thaw and are ready for the next turn. */
function resetForNextTurn(game: CardGame): CardsStep {
  const seat = game.activeSeat;
  const { board } = activePlayer(game);
  const thaws = board
    .filter(({ condition }) => condition === 'frozen')
    .map((frozen): CardsEvent => ({ type: 'creature-thawed', seat, creature: copyOf(frozen) }));
  const rested = board.map((creature): Creature => ({ ...creature, condition: 'ready' }));
  return step(withPlayer(game, seat, { mana: 0, board: rested }), ...thaws);
}
