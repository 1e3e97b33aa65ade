import { declineOfferAction } from '../../api/offer-actions.ts';
import { seatToMoveFor } from '../../core/engine/commands.ts';
import { seatToOfferFor } from '../../core/engine/offers.ts';
import { runningStageOf } from '../../core/engine/progress.ts';
import { handle } from '../platform/handler.ts';
import { commitOnce } from './commit-once.ts';
import { planCommand } from './next-version.ts';
import { targetOf } from './reply.ts';
import type { GameLambda } from './served-game.ts';

const declineOffer: GameLambda = (served) =>
  handle(declineOfferAction(served), (call) =>
    commitOnce(call, targetOf(call, served), (latest, store) => {
      const { match } = latest;
      const seat = seatToOfferFor(match, seatToMoveFor(match, call.caller.id));
      runningStageOf(match);
      if (!match.offer) return { revision: latest };
      return planCommand(call, store, latest, { command: { type: 'decline-offer', seat } });
    }),
  );

export default declineOffer;
