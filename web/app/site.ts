import { createContext, type ComponentType } from 'react';
import type { AnyGame } from '../../core/engine/game.ts';

type Loader<Value> = (() => Promise<{ default: Value }>) | undefined;

/** What the bundler knows of the project. */
export interface SiteOptions {
  title: string;
  /** By the game's name. */
  games: ReadonlyMap<string, { screens: Loader<unknown>; rules: Loader<AnyGame> }>;
  /** Only under `serve --watch`. */
  SaveFollower?: ComponentType;
}

export const SiteContext = createContext<SiteOptions>({ title: '', games: new Map() });
