// Tells of offers and their answers.
import type { Snapshot } from '../../api/store/match-feed.ts';
import type { OfferType } from '../../core/engine/match.ts';
import { namesOf } from '../../core/engine/names.ts';
import type { ShownOffer } from '../../core/engine/present.ts';

type Told = Pick<Snapshot<unknown, unknown, unknown>, 'match' | 'log'>;

export const OFFER_WORDS: Record<OfferType, { makes: string; noun: string }> = {
  draw: { makes: 'offers a draw', noun: 'the draw' },
  undo: { makes: 'asks to take back their last move', noun: 'the take-back' },
};

/** The sentences for each version that has any. */
export function offerStoryOf({ match, log }: Told): Map<number, string[]> {
  const names = namesOf(match.seats);
  const story = new Map<number, string[]>();
  let last: ShownOffer | undefined;
  for (const { version, offered, offerDeclined, undone } of log) {
    if (offered) {
      const { type, seat, isNew, result } = offered;
      const before: ShownOffer = last && !isNew ? last : { type, seat, agreed: [] };
      last = { ...before, agreed: [...before.agreed, seat] };
      const { makes, noun } = OFFER_WORDS[type];
      const lines = [`${names[seat]} ${isNew ? makes : `agrees to ${noun}`}.`];
      if (result === 'declined') lines.push(`A bot declines ${noun}.`);
      if (undone) lines.push(`Play goes back to before ${names[last.seat]}'s last move.`);
      story.set(version, lines);
    } else if (offerDeclined && last) {
      const { seat } = offerDeclined;
      const verb = last.agreed.includes(seat) ? 'withdraws from' : 'declines';
      const deed =
        seat === last.seat ? 'withdraws the offer' : `${verb} ${OFFER_WORDS[last.type].noun}`;
      story.set(version, [`${names[seat]} ${deed}.`]);
    }
  }
  return story;
}
