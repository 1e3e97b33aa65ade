import fc from 'fast-check';
import { attack, CARD_POOL, CLAIM_TIMEOUT, CONCEDE, END_TURN, play } from './positions.ts';

const decks = fc.shuffledSubarray(CARD_POOL, { minLength: 20, maxLength: 40 });

export const sidePairs = fc.tuple(decks, decks).map(([first, second]) => [
  { hero: 'Ada', deck: first },
  { hero: 'Борис', deck: second },
]);

/** Every well-formed move that these ids can make, legal or not. */
export function movesNaming(ids) {
  const naming = ids.flatMap((id) => [
    play(id),
    ...ids.flatMap((target) => [play(id, target), attack(id, target)]),
  ]);
  return [...naming, END_TURN, CONCEDE, CLAIM_TIMEOUT];
}
