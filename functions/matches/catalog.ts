import { catalogAction } from '../../api/match-actions.ts';
import { handle } from '../platform/handler.ts';
import type { GameLambda } from './served-game.ts';

const catalog: GameLambda = (served) =>
  handle(catalogAction(served), () => served.game.catalog?.());

export default catalog;
