import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Client } from '../../api/client.ts';
import type { Player } from './api-types.ts';
import type { Connection } from './connection.ts';

export interface Session extends Connection {
  player: Player | undefined;
  /** The stored player, once the server has refused their token. */
  refused: Player | undefined;
  /** For the welcome page, after a sign-out or a deletion in this tab. */
  signOutMessage: string | undefined;
  /** False if another tab has stored a player first, who is then this tab's too. */
  storePlayer: (source: PlayerSource) => Promise<boolean>;
  /** Forgets the player in every tab. */
  forgetPlayer: (signOutMessage: string) => Promise<void>;
  /** Takes the name that the server has just given for the player. */
  updateName: (name: string) => Promise<void>;
}

/** How to get a player: by signing up, by signing in, or from a pasted token. */
export interface PlayerSource {
  obtain: () => Promise<Player>;
  /** The one stored token that may be overwritten. */
  replaces: string | undefined;
  /** Undoes `obtain`, if another tab came first after all. */
  discard?: (player: Player) => Promise<unknown>;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('No session has been provided.');
  return session;
}

export function useClient(): Client {
  return useSession().client;
}
