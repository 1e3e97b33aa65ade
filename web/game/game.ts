import { createContext, type ComponentChildren, type FunctionComponent } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { GameClient } from '../../api/game-client.ts';
import type { GameDescription } from '../../api/service.ts';
import type { AnyGame } from '../../core/engine/game.ts';
import type { IconName } from '../art/icons.ts';
import { useClient } from '../session/session.ts';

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

export function useGameClient(): GameClient<AnyGame> {
  const client = useClient();
  const { id } = useGame();
  return useMemo(() => client.game(id), [client, id]);
}
