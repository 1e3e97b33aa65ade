import { invalidInput, type Fault } from 'turnkeep';
import { quote } from 'turnkeep/kit';
import type { Balance } from './balance.ts';
import { DECK_LIMITS } from './schemas.ts';
import type { StarterDeck } from './starter-decks.ts';

/** Throws `invalidInput`, naming each unknown card and each card with a copy too many. */
export function checkDeck(balance: Balance, cards: readonly string[], path = 'cards'): void {
  const faults = [...sizeFaults(cards, path), ...cardFaults(balance, cards, path)];
  if (faults.length > 0) throw invalidInput(faults);
}

export function starterDeck(balance: Balance, id: string): StarterDeck | undefined {
  return balance.starterDecks.find((deck) => deck.id === id);
}

function sizeFaults({ length }: readonly string[], path: string): Fault[] {
  const { fewestDeckCards: fewest, mostDeckCards: most } = DECK_LIMITS;
  if (length >= fewest && length <= most) return [];
  return [{ path, message: `Must have ${fewest} to ${most} cards, but has ${length}.` }];
}

function cardFaults(balance: Balance, cards: readonly string[], path: string): Fault[] {
  const copiesSoFar = new Map<string, number>();
  return cards.flatMap((id, index) => {
    const copy = (copiesSoFar.get(id) ?? 0) + 1;
    copiesSoFar.set(id, copy);
    const message = faultOfCopy(balance, id, copy);
    return message ? [{ path: `${path}[${index}]`, message }] : [];
  });
}

/** Objects to a card only once, at the first copy that is wrong. */
function faultOfCopy(balance: Balance, id: string, copy: number): string | null {
  if (!Object.hasOwn(balance.cards, id))
    return copy === 1 ? `The catalog has no card ${quote(id)}.` : null;
  if (copy !== DECK_LIMITS.mostCopies + 1) return null;
  return `A deck holds at most ${DECK_LIMITS.mostCopies} copies of ${quote(id)}.`;
}
