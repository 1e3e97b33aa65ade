// Tells of offers. The log has one entry for making and for agreeing, and none for a bot's answer
// or for an offer that a move has ended, so these are worked out from the entries around them.
import type { OfferType } from '../../core/engine/match.ts';
import { namesOf } from '../../core/engine/names.ts';
import type { ShownOffer } from '../../core/engine/present.ts';
import type { Snapshot } from './match-feed.ts';

type Told = Pick<Snapshot<unknown, unknown, unknown>, 'match' | 'log'>;
type Entry = Told['log'][number];

export const OFFER_WORDS: Record<OfferType, { makes: string; noun: string }> = {
  draw: { makes: 'offers a draw', noun: 'the draw' },
  undo: { makes: 'asks to take back their last move', noun: 'the take-back' },
};

/** The sentences for each version that has any. */
export function offerStoryOf({ match, log }: Told): Map<number, string[]> {
  const names = namesOf(match.seats);
  const story = new Map<number, string[]>();
  let last: ShownOffer | undefined;
  let isOpen = false;
  for (const entry of log) {
    const { version, offered, offerDeclined, undone } = entry;
    if (offered) {
      const { type, seat } = offered;
      const isDrawn = version === match.version && match.outcome?.reason === 'agreed';
      const isAnswer = (isOpen || isDrawn) && last?.type === type && !last.agreed.includes(seat);
      const before: ShownOffer = last && isAnswer ? last : { type, seat, agreed: [] };
      last = { ...before, agreed: [...before.agreed, seat] };
      const { makes, noun } = OFFER_WORDS[type];
      const lines = [`${names[seat]} ${isAnswer ? `agrees to ${noun}` : makes}.`];
      const isRefused = type === 'draw' && isDeclinedByBot({ match, log }, version);
      if (isRefused) lines.push('A bot declines the draw.');
      if (undone) lines.push(`Play goes back to before ${names[last.seat]}'s last move.`);
      isOpen = !isRefused && !undone;
      story.set(version, lines);
    } else if (offerDeclined && last) {
      const { seat } = offerDeclined;
      const verb = last.agreed.includes(seat) ? 'withdraws from' : 'declines';
      const deed =
        seat === last.seat ? 'withdraws the offer' : `${verb} ${OFFER_WORDS[last.type].noun}`;
      story.set(version, [`${names[seat]} ${deed}.`]);
      isOpen = false;
    } else isOpen &&= last !== undefined && outlives(last, entry);
  }
  return story;
}

/** In doubt it does not, since an agreement that is told as an offer is still true. */
function outlives({ type, agreed }: ShownOffer, { moves, extended, left }: Entry): boolean {
  if (extended) return true;
  const isOwn = moves.length > 0 && moves.every(({ seat }) => agreed.includes(seat));
  return type === 'draw' && isOwn && !left;
}

/** A bot that is out of the game has no say, which shows only in that the offer lives on. */
function isDeclinedByBot({ match, log }: Told, version: number): boolean {
  const later = log.filter((entry) => entry.version > version);
  const hadBot = match.seats.some(
    ({ player, leftBy }) =>
      player === null && !later.some(({ left }) => left && left.player === leftBy),
  );
  const next = later.find(({ offered, offerDeclined }) => offered ?? offerDeclined);
  const livesOn = match.offer?.type === 'draw' || match.outcome?.reason === 'agreed';
  return hadBot && !livesOn && !next?.offerDeclined;
}
