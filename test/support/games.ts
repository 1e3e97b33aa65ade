// The five built-in games, and the actions that they come to.
import { BUILT_IN_GAMES, projectOf } from '../../infra/project/project.ts';
import { planRoutes } from '../../infra/project/route-plans.ts';

export const GAMES = Object.fromEntries(BUILT_IN_GAMES.map(({ game }) => [game.name, game]));
export const GAME_NAMES = Object.keys(GAMES);

export const plansOf = (games) => planRoutes(projectOf(games));
export const actionsOf = (games) => plansOf(games).map(({ action }) => action);
export const ACTIONS = actionsOf(GAME_NAMES);
