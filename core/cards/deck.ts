import { invalidInput, type Fault } from '../engine/rule-error.ts';
import { quote } from '../engine/text.ts';
import { isCardId } from './card-table.ts';
import { LIMITS } from './limits.ts';
import { STARTER_DECKS, type StarterDeck } from './starter-decks.ts';

/** Throws `invalidInput`, naming each unknown card and each card with a copy too many. */
export function checkDeck(cards: readonly string[], path = 'cards'): void {
  const faults = [...sizeFaults(cards, path), ...cardFaults(cards, path)];
  if (faults.length > 0) throw invalidInput(faults);
}

export function starterDeck(id: string): StarterDeck | undefined {
  return STARTER_DECKS.find((deck) => deck.id === id);
}

function sizeFaults({ length }: readonly string[], path: string): Fault[] {
  const { fewestDeckCards: fewest, mostDeckCards: most } = LIMITS;
  if (length >= fewest && length <= most) return [];
  return [{ path, message: `Must have ${fewest} to ${most} cards, but has ${length}.` }];
}

function cardFaults(cards: readonly string[], path: string): Fault[] {
  const copiesSoFar = new Map<string, number>();
  return cards.flatMap((id, index) => {
    const copy = (copiesSoFar.get(id) ?? 0) + 1;
    copiesSoFar.set(id, copy);
    const message = objectionTo(id, copy);
    return message ? [{ path: `${path}[${index}]`, message }] : [];
  });
}

/** Objects to a card only once, at the first copy that is wrong. */
function objectionTo(id: string, copy: number): string | null {
  if (!isCardId(id)) return copy === 1 ? `The catalog has no card ${quote(id)}.` : null;
  if (copy !== LIMITS.mostCopies + 1) return null;
  return `A deck holds at most ${LIMITS.mostCopies} copies of ${quote(id)}.`;
}
