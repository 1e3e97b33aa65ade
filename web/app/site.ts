import { createContext } from 'react';
import type { Cache } from '../../api/store/cache.ts';
import type { Stop } from '../../api/store/observable.ts';
import type { AnyGame } from '../../core/engine/game.ts';
import type { Screens } from '../react/screens.ts';

type Loader<Value> = (() => Promise<{ default: Value }>) | undefined;

/** What the bundler knows of the project. */
export interface SiteOptions {
  title: string;
  /** By the game's name. */
  games: ReadonlyMap<string, { screens: Loader<Screens>; rules: Loader<AnyGame> }>;
  /** Only under `serve --watch`. */
  followSaves?: (cache: Cache) => Stop;
}

export const SiteContext = createContext<SiteOptions>({ title: '', games: new Map() });
