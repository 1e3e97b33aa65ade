// The actions with which players agree to a draw, or to take a move back.
import * as z from 'zod/mini';
import { OFFER_TYPES, type OfferType } from '../core/engine/match.ts';
import { described } from '../core/engine/schemas.ts';
import { versionSchema, type GameApi } from './game-api.ts';
import { answeringWithMatch, NEXT_VERSION, type MatchAction } from './match-actions.ts';
import { matchRoute } from './match-routes.ts';
import { shared } from './naming.ts';

export interface OfferBody {
  type: OfferType;
  /** The version of the match that the caller has seen. */
  version: number;
}

export function makeOfferAction({ game }: GameApi): MatchAction<OfferBody> {
  return {
    ...matchRoute(game.name, 'makeMatchOffer'),
    ...answeringWithMatch(game),
    summary: 'Offer a draw or ask for an undo, or agree to the open offer; safe to send again',
    description:
      "Once all the people still playing agree, a draw ends the match, and an undo goes back to before the asker's last move. Bots decline draws and allow undos.",
    repeatsCommand: true,
    body: shared(
      'OfferRequest',
      'An offer to make, or to agree to.',
      z.strictObject({
        type: described(z.enum(OFFER_TYPES), 'What is offered.'),
        version: described(versionSchema, 'The version of the match that the caller has seen.'),
      }),
      { type: 'draw', version: 3 },
    ),
    refusals: [
      'forbidden',
      'illegal-move',
      'stale-version',
      'not-your-turn',
      'match-finished',
      'too-many-interruptions',
    ],
    table: NEXT_VERSION,
    commits: true,
  };
}

export function declineOfferAction({ game }: GameApi): MatchAction<undefined> {
  return {
    ...matchRoute(game.name, 'declineMatchOffer'),
    ...answeringWithMatch(game),
    summary: 'Decline or withdraw the open offer',
    description: 'If no offer is open, it changes nothing.',
    repeatsCommand: true,
    refusals: ['forbidden', 'not-your-turn', 'match-finished'],
    table: NEXT_VERSION,
    commits: true,
  };
}
