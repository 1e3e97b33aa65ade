import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Client } from '../../api/client.ts';
import type { Player } from './api-types.ts';
import type { Connection } from './connection.ts';

export interface Session extends Connection {
  player: Player | undefined;
  /** The stored player, once the server has refused their token. */
  refused: Player | undefined;
  /** What became of the player who last left this tab. */
  farewell: string | undefined;
  /** False if another tab has brought in a player first, who is then this tab's too. */
  enter: (entrance: Entrance) => Promise<boolean>;
  /** Forgets the player in every tab. */
  leave: (farewell: string) => Promise<void>;
  /** Takes the name that the server has just given for the player. */
  noteName: (name: string) => Promise<void>;
}

export interface Entrance {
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
