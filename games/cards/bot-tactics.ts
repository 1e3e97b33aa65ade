// The runs of actions that are worth a thought. Choosing among them is left to the bot.
import { sumOf } from 'turnkeep/kit';
import { readyCreatures } from './attack.ts';
import { creatureWorth } from './bot-judgement.ts';
import type { Action } from './bot-plan.ts';
import { cardOf, type Balance } from './balance.ts';
import type { Card } from './card.ts';
import { freePlaces } from './play.ts';
import { HERO, type Copy } from './schemas.ts';
import {
  activePlayer,
  attackOf,
  waitingPlayer,
  type CardGame,
  type Creature,
  type Player,
} from './state.ts';

/** An attack or a spell, aimed at one target. */
interface Blow {
  action: Action;
  cost: number;
  damage: number;
}

interface Selection {
  copies: readonly Copy[];
  worth: number;
}

const NOTHING: Selection = { copies: [], worth: 0 };

/** Nothing shields a hero, so all attacks and the best affordable spells are the most there is. */
export function winningActions(balance: Balance, game: CardGame): Action[] | null {
  const player = activePlayer(game);
  const spells = bestSelection(balance, player.hand, player.mana, player.hand.length, damageOf);
  const attacks = sumOf(readyCreatures(player), (creature) => attackOf(balance, creature));
  const damage = attacks + spells.worth;
  if (damage < waitingPlayer(game).hero.life) return null;
  return [...attacksOnHero(player), ...spells.copies.map((copy) => castOf(copy, HERO))];
}

export function attacksOnHero(player: Player): Action[] {
  return readyCreatures(player).map((creature) => attackBy(creature, HERO));
}

/** The strongest creatures that the mana and the free places allow. */
export function bestSummons(balance: Balance, player: Player): Action[] {
  const { copies } = bestSelection(
    balance,
    player.hand,
    player.mana,
    freePlaces(balance, player),
    worthOnBoard,
  );
  return copies.map(({ id }) => ({ type: 'play', card: id }));
}

/** Every way to kill or freeze this enemy creature, or to free a place by dying against it. */
export function answersTo(balance: Balance, enemy: Creature, player: Player): Action[][] {
  return [
    ...killingRuns(blowsAt(balance, enemy, player), enemy.life, player.mana),
    ...[...freezesOf(balance, enemy, player), ...sacrificesTo(balance, enemy, player)].map(
      (action) => [action],
    ),
  ];
}

function blowsAt(balance: Balance, enemy: Creature, player: Player): Blow[] {
  const blows = readyCreatures(player).map((creature) => ({
    action: attackBy(creature, enemy.id),
    cost: 0,
    damage: attackOf(balance, creature),
  }));
  for (const copy of player.hand) {
    const card = cardOf(balance, copy);
    const damage = hasEffect(card, 'destroy') ? enemy.life : damageOf(card);
    if (damage > 0) blows.push({ action: castOf(copy, enemy.id), cost: card.cost, damage });
  }
  return blows.sort((first, second) => second.damage - first.damage);
}

/** With the heaviest blows first, a run that stops at the kill has no blow to spare. */
function killingRuns(blows: readonly Blow[], life: number, mana: number): Action[][] {
  const runs: Action[][] = [];
  blows.forEach(({ action, cost, damage }, index) => {
    if (cost > mana) return;
    const endings =
      damage >= life ? [[]] : killingRuns(blows.slice(index + 1), life - damage, mana - cost);
    for (const ending of endings) runs.push([action, ...ending]);
  });
  return runs;
}

function freezesOf(balance: Balance, enemy: Creature, { hand, mana }: Player): Action[] {
  if (enemy.condition === 'frozen') return [];
  return hand
    .filter(
      (copy) => hasEffect(cardOf(balance, copy), 'freeze') && cardOf(balance, copy).cost <= mana,
    )
    .map((copy) => castOf(copy, enemy.id));
}

function sacrificesTo(balance: Balance, enemy: Creature, player: Player): Action[] {
  if (freePlaces(balance, player) > 0) return [];
  return readyCreatures(player)
    .filter(({ life }) => life <= attackOf(balance, enemy))
    .map((creature) => attackBy(creature, enemy.id));
}

/** A knapsack, small enough to solve by trying: a hand has ten cards at most. */
function bestSelection(
  balance: Balance,
  hand: readonly Copy[],
  mana: number,
  maxCards: number,
  worthOf: (card: Card) => number,
): Selection {
  if (maxCards === 0) return NOTHING;
  return hand.reduce((best, copy, index) => {
    const card = cardOf(balance, copy);
    const worth = worthOf(card);
    if (worth === 0 || card.cost > mana) return best;
    const rest = bestSelection(
      balance,
      hand.slice(index + 1),
      mana - card.cost,
      maxCards - 1,
      worthOf,
    );
    const total = worth + rest.worth;
    return total > best.worth ? { copies: [copy, ...rest.copies], worth: total } : best;
  }, NOTHING);
}

function worthOnBoard(card: Card): number {
  return card.kind === 'creature' ? creatureWorth(card.attack, card.life) : 0;
}

function damageOf(card: Card): number {
  return card.kind === 'spell' && card.effect === 'damage' ? card.damage : 0;
}

function hasEffect(card: Card, effect: 'destroy' | 'freeze'): boolean {
  return card.kind === 'spell' && card.effect === effect;
}

function attackBy({ id }: Creature, target: string): Action {
  return { type: 'attack', attacker: id, target };
}

function castOf({ id }: Copy, target: string): Action {
  return { type: 'play', card: id, target };
}
