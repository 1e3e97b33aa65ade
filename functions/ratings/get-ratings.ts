import { getRatingsAction, type Rating } from '../../api/rating-actions.ts';
import type { GameLambda } from '../matches/hosted-game.ts';
import { handle } from '../platform/handler.ts';
import { BY_PLAYER } from '../players/public-rows.ts';
import { listRanking } from './ranking.ts';
import { ratingsOf } from './rating-store.ts';

const getRatings: GameLambda = (hosted) =>
  handle(getRatingsAction(hosted), (call) =>
    listRanking<Omit<Rating, 'rank'>>(call, ratingsOf(hosted.game.name), BY_PLAYER),
  );

export default getRatings;
