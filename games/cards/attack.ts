import { illegalMove } from 'turnkeep';
import { quote } from 'turnkeep/kit';
import { cardOf, type Balance } from './balance.ts';
import { damageCreature, damageHero } from './harm.ts';
import { HERO, type AttackMove, type Target } from './schemas.ts';
import {
  attackOf,
  copyOf,
  creatureAt,
  inOrder,
  opponentOf,
  step,
  withCreature,
  type CardGame,
  type CardsStep,
  type Condition,
  type Creature,
  type Player,
} from './state.ts';

const REFUSALS: Record<Exclude<Condition, 'ready'>, { rule: string; reason: string }> = {
  'just-played': { rule: 'creature-not-ready', reason: 'was played in this turn' },
  'has-attacked': { rule: 'already-attacked', reason: 'has already attacked in this turn' },
  frozen: { rule: 'creature-frozen', reason: 'is frozen until you end this turn' },
};

export function attack(
  balance: Balance,
  game: CardGame,
  { attacker: id, target }: AttackMove,
): CardsStep {
  const attacker: Creature = { ...readyAttacker(balance, game, id), condition: 'has-attacked' };
  const seat = game.activeSeat;
  const enemySeat = opponentOf(seat);
  if (target === HERO) {
    return inOrder(declareAttack(game, attacker, HERO), (next) =>
      damageHero(next, enemySeat, attackOf(balance, attacker)),
    );
  }

  const defender = creatureAt(game, enemySeat, target);
  if (!defender) {
    const message = `Attack "${HERO}" or an enemy creature; ${quote(target)} is neither.`;
    throw illegalMove('illegal-target', message);
  }
  // The blows fall at once: a defender strikes back even as it dies.
  return inOrder(
    declareAttack(game, attacker, copyOf(defender)),
    (next) => damageCreature(next, enemySeat, defender, attackOf(balance, attacker)),
    (next) => damageCreature(next, seat, attacker, attackOf(balance, defender)),
  );
}

export function readyCreatures({ board }: Player): Creature[] {
  return board.filter(({ condition }) => condition === 'ready');
}

function readyAttacker(balance: Balance, game: CardGame, id: string): Creature {
  const creature = creatureAt(game, game.activeSeat, id);
  if (!creature) {
    throw illegalMove('not-your-creature', `Your side has no creature with id ${quote(id)}.`);
  }
  if (creature.condition === 'ready') return creature;
  const { rule, reason } = REFUSALS[creature.condition];
  throw illegalMove(rule, `${cardOf(balance, creature).name} cannot attack: it ${reason}.`);
}

function declareAttack(game: CardGame, attacker: Creature, target: Target): CardsStep {
  const seat = game.activeSeat;
  const state = withCreature(game, seat, attacker);
  return step(state, { type: 'creature-attacked', seat, creature: copyOf(attacker), target });
}
