import * as z from 'zod/mini';
import type { StartOptions } from '../../api/match-actions.ts';
import { cards } from '../../core/cards/game.ts';
import type { Entry, Setup } from '../../core/cards/schemas.ts';
import type { Entrant, Input } from '../../core/cards/state.ts';
import { balanceOf, stateOf } from '../../core/engine/built-in.ts';
import { itemAt } from '../../core/engine/lists.ts';
import { distinctName, personsName } from '../../core/engine/names.ts';
import { invalidInput, type Fault } from '../../core/engine/rule-error.ts';
import type { SeatingRequest } from '../../core/engine/seat-plan.ts';
import type { Hosting } from '../matches/hosted-game.ts';
import { titleOfSides } from '../matches/titles.ts';
import { loadEntrant } from './collection.ts';
import { sweepCollection } from './sweep.ts';

type Opponent = NonNullable<Setup['opponent']>;

const hosting: Hosting<Setup, Entry> = {
  takesBareEntry: true,
  sweep: sweepCollection,
  listingShape: { hero: z.string() },

  prepare({ setup, entry, ...request }) {
    const { opponent } = setup;
    assertOneTimeLimit(setup, request);
    const seating = { ...request, ...(opponent && seatingAgainst(opponent, request)) };
    const theirs = opponent?.kind === 'player' ? undefined : opponent?.deck;
    const entries = [
      { deck: ownDeck(setup, entry) },
      ...(theirs === undefined ? [] : [{ deck: theirs }]),
    ];
    return { setup, entries, seating };
  },

  // Keys that release 0.1.0 stored were fingerprinted with this default filled in.
  canonicalBody(body) {
    const { opponent } = body.setup;
    if (opponent?.kind !== 'player') return body;
    const filled = { ...opponent, listed: opponent.listed ?? false };
    return { ...body, setup: { ...body.setup, opponent: filled } };
  },

  loadEntry: ({ deck }, name, call, rules) =>
    loadEntrant(call, balanceOf(cards, rules), deck, name),
  nameEntry(entry, { player, name }, earlier) {
    const { hero, deck } = entry as Entrant;
    const taken = (earlier as Entrant[]).map((other) => other.hero);
    // The bot plays under its own name, whoever's deck it has.
    return { hero: distinctName(player === null ? name : personsName(hero), taken), deck };
  },
  titleOf(match) {
    const { stage } = match;
    if (stage.kind === 'waiting') return itemAt((stage.input as Input).sides, 0).hero;
    const game = stateOf(cards, match);
    return game && titleOfSides(game.players.map(({ hero }) => hero.name));
  },
  listingFields: (input) => ({ hero: itemAt((input as Input).sides, 0).hero }),
  formerLobby: {
    list: 'cards-lobby',
    upgrade: (row) => ({
      ...row,
      game: cards.name,
      freeSeats: 1,
      setup: row.turnSeconds === null ? {} : { turnSeconds: row.turnSeconds },
    }),
  },
};

export default hosting;

function ownDeck(setup: Setup, entry: Entry | undefined): string {
  const deck = setup.deck ?? entry?.deck;
  if (deck === undefined) {
    const path = Object.keys(setup).length === 0 ? 'setup' : 'setup.deck';
    throw invalidInput([{ path, message: 'A deck is required, in `setup.deck` or `entry.deck`.' }]);
  }
  if (deck === (entry?.deck ?? deck)) return deck;
  throw invalidInput([{ path: 'entry.deck', message: 'Contradicts `setup.deck`.' }]);
}

function assertOneTimeLimit(setup: Setup, { turnSeconds }: StartOptions<unknown>): void {
  if (!turnSeconds || turnSeconds === (setup.turnSeconds ?? turnSeconds)) return;
  throw invalidInput([{ path: 'turnSeconds', message: 'Contradicts `setup.turnSeconds`.' }]);
}

function seatingAgainst(opponent: Opponent, request: SeatingRequest): SeatingRequest {
  const implied: SeatingRequest = {
    hotseat: opponent.kind === 'hotseat',
    bots: opponent.kind === 'bot' ? 1 : 0,
    listed: opponent.kind === 'player' ? (opponent.listed ?? request.listed) : false,
  };
  const faults = (['hotseat', 'bots', 'listed'] as const)
    .filter((field) => request[field] !== undefined && request[field] !== implied[field])
    .map((path): Fault => ({ path, message: 'Contradicts `setup.opponent`.' }));
  if (faults.length > 0) throw invalidInput(faults);
  return implied;
}
