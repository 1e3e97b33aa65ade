import { createContext, type ComponentChildren, type FunctionComponent } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { GameClient } from '../../api/game-client.ts';
import type { Listing } from '../../api/match-shapes.ts';
import type { GameDescription } from '../../api/service.ts';
import type { AnyGame } from '../../core/engine/game.ts';
import type { IconName } from '../art/icons.ts';
import { useClient } from '../session/session.ts';
import { titled } from '../text/format.ts';

/** What a player brings to a match, such as a deck, and the fields in which they choose it. */
export interface Entry {
  value: unknown;
  fields: ComponentChildren;
}

export type WithEntry = FunctionComponent<{ children: (entry: Entry) => ComponentChildren }>;

/** A game's screens. */
export interface GameModule {
  id: string;
  title: string;
  tagline: string;
  icon: IconName;
  Cover: FunctionComponent;
  /** The first is where the game opens. */
  tabs: { slug: string; label: string; Page: FunctionComponent }[];
  /** How it is played, for a newcomer. */
  Rules: FunctionComponent;
  MatchPage: FunctionComponent<{ id: string }>;
  /** Every game in which players take seats has one. */
  WithEntry?: WithEntry | undefined;
  /** Follows the winner's name in a result. By default, "wins". */
  winVerb?: string;
  /** A host's row in the lobby. By default, their name. */
  describeHost?: (listing: Listing) => string;
  /** A waiting match's settings, for those who might join. By default they are not shown. */
  describeSetup?: (setup: unknown) => string;
}

/** A game that this server has. */
export interface Game extends GameModule {
  description: GameDescription;
  /** For playing a finished match again in the page. Only a built-in game's rules are public. */
  loadRules?: (() => Promise<AnyGame>) | undefined;
}

export const GamesContext = createContext<readonly Game[]>([]);
export const GameContext = createContext<Game | null>(null);

export function useGames(): readonly Game[] {
  return useContext(GamesContext);
}

export function useGame(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error('No game has been provided.');
  return game;
}

/** For a list of matches, which may hold one of a game that is no longer served. */
export function useGameLabel(id: string): { title: string; icon: IconName; isServed: boolean } {
  const game = useGames().find((served) => served.id === id);
  return {
    title: game?.title ?? titled(id),
    icon: game?.icon ?? 'die',
    isServed: game !== undefined,
  };
}

export function useGameClient(): GameClient<AnyGame> {
  const client = useClient();
  const { id } = useGame();
  return useMemo(() => client.game(id), [client, id]);
}
