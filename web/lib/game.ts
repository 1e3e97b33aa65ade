import { createContext, type FunctionComponent } from 'preact';
import { useContext } from 'preact/hooks';
import type { Client } from '../../api/client.ts';
import type { IconName } from '../art/icons.ts';

export type GameId = Exclude<keyof Client, 'game' | 'service' | 'players'>;

export interface Language {
  code: string;
  /** In the language itself. */
  name: string;
}

/** All that the app knows of a game. */
export interface GameModule {
  id: GameId;
  title: string;
  tagline: string;
  icon: IconName;
  /** Its narration's language besides English. */
  language: Language;
  Cover: FunctionComponent;
  /** The first is where the game opens. */
  tabs: { slug: string; label: string; Page: FunctionComponent }[];
  /** How it is played, for a newcomer. */
  Rules?: FunctionComponent;
  MatchPage: FunctionComponent<{ id: string }>;
}

export const GameContext = createContext<GameModule | null>(null);

export function useGame(): GameModule {
  const game = useContext(GameContext);
  if (!game) throw new Error('No game has been provided.');
  return game;
}
