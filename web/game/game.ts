import { createContext, useContext, type CSSProperties } from 'react';
import type { GameDescription } from '../../api/service.ts';
import type { AnyGame } from '../../core/engine/game.ts';
import type { IconName } from '../art/icons.ts';
import { linkToGame } from '../browser/route.ts';
import type { Screens } from '../react/screens.ts';
import { titled } from '../text/format.ts';

/** A game that this server has. */
export interface Game {
  id: string;
  title: string;
  tagline: string;
  icon: IconName;
  description: GameDescription;
  screens: Screens;
  /** Why its screens could not be loaded. */
  fault?: Error | undefined;
  /** For playing a finished match again in the page. Only a built-in game's rules are public. */
  loadRules: (() => Promise<{ default: AnyGame }>) | undefined;
}

interface GameLabel {
  title: string;
  icon: IconName;
  isServed: boolean;
  tint: Tint;
}

interface Tint {
  'data-game': string | undefined;
  style: CSSProperties;
}

export const GamesContext = createContext<readonly Game[]>([]);
export const GameContext = createContext<Game | null>(null);

export function useGames(): readonly Game[] {
  return useContext(GamesContext);
}

export function useGame(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error("This works only within a game's screens, in the browser client.");
  return game;
}

/** The props that give an element a game's colours. */
export function tintOf(game: Game | undefined): Tint {
  return { 'data-game': game?.id, style: { '--hue': game?.screens.hue } };
}

/** For a list of matches, which may hold one of a game that is no longer served. */
export function useGameLabel(id: string): GameLabel {
  const game = useGames().find((served) => served.id === id);
  return {
    title: game?.title ?? titled(id),
    icon: game?.icon ?? 'die',
    isServed: game !== undefined,
    tint: tintOf(game),
  };
}

/**
 * Gives the function that makes the address of one of this game's pages.
 *
 * @example
 * const linkTo = useGameLink();
 * return <a href={linkTo('matches', id)}>Watch</a>;
 */
export function useGameLink(): (...path: string[]) => string {
  const { id } = useGame();
  return (...path) => linkToGame(id, ...path);
}
