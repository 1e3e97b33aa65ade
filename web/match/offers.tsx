import { useRef, type ReactNode } from 'react';
import type { MatchReply } from '../../api/match-shapes.ts';
import { without } from '../../core/engine/lists.ts';
import type { OfferType } from '../../core/engine/match.ts';
import type { ShownOffer } from '../../core/engine/present.ts';
import { Button } from '../ui/button.tsx';
import { Failure } from '../ui/messages.tsx';
import { namesIn } from './match-words.ts';
import { OFFER_WORDS, offerStoryOf } from './offer-story.ts';
import { useOffers, type OfferedMatch } from './use-offers.ts';

const ACTIONS: Record<OfferType, string> = { draw: 'Offer a draw', undo: 'Ask to take back' };
/** With nobody to ask, a press takes effect at once. */
const LONE_ACTIONS: Record<OfferType, string> = { draw: 'End in a draw', undo: 'Take back' };
const OWN_OFFERS: Record<OfferType, string> = {
  draw: 'You have offered a draw.',
  undo: 'You have asked to take back your last move.',
};

/** An offer that arrives is announced, but neither takes the focus nor scrolls the page. */
export function Offers({ live }: { live: OfferedMatch }): ReactNode {
  const { match } = live;
  const { offer, mayOffer = [], yourSeats, seats } = match;
  const { make, decline, isBusy, refusal } = useOffers(live);
  const news = useNews(live);
  if (!offer && mayOffer.length === 0 && !news) return <Failure error={refusal} />;

  const actions = yourSeats.length === seats.length ? LONE_ACTIONS : ACTIONS;
  const isAsked = offer !== null && mayOffer.includes(offer.type);
  const hasAgreed = offer?.agreed.some((seat) => yourSeats.includes(seat));
  return (
    <>
      {/* The answers are not where the offers were, so a late click accepts nothing. */}
      <section className="offers" aria-label="Offers" data-asks={isAsked}>
        {!offer && mayOffer.length > 0 && (
          <div className="row">
            {mayOffer.map((type) => (
              <Button key={type} isDisabled={isBusy} onClick={() => make(type)}>
                {actions[type]}
              </Button>
            ))}
          </div>
        )}
        <p role="status">{offer ? describeOffer(offer, match) : news}</p>
        {(isAsked || hasAgreed) && (
          <div key={`${offer?.type} ${isAsked}`} className="row">
            {isAsked && (
              <Button tone="primary" isDisabled={isBusy} onClick={() => make(offer.type)}>
                Accept
              </Button>
            )}
            <Button isDisabled={isBusy} onClick={decline}>
              {isAsked ? 'Decline' : 'Withdraw'}
            </Button>
          </div>
        )}
      </section>
      <Failure error={refusal} />
    </>
  );
}

/** How an offer has ended, if it did in the version on screen. */
function useNews(live: OfferedMatch): string | undefined {
  const { offer, version } = live.match;
  const lastOpen = useRef<number>(undefined);
  if (offer) lastOpen.current = version;
  const told = offerStoryOf(live).get(version)?.at(-1);
  const hasLapsed = lastOpen.current === version - 1;
  return told ?? (hasLapsed ? 'Play went on, so the offer has lapsed.' : undefined);
}

function describeOffer({ type, seat, agreed }: ShownOffer, match: MatchReply): string {
  const made = match.yourSeats.includes(seat)
    ? OWN_OFFERS[type]
    : `${namesIn(match, [seat])} ${OFFER_WORDS[type].makes}.`;
  const others = without(agreed, [seat]);
  if (others.length === 0) return made;
  return `${made} ${namesIn(match, others)} ${others.length > 1 ? 'have' : 'has'} agreed.`;
}
