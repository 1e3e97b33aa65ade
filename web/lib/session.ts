import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Client } from '../../api/client.ts';
import type { Player } from './api-types.ts';
import type { Connection } from './connection.ts';

export interface Session extends Connection {
  player: Player | undefined;
  /** The server has refused the stored token. */
  isForgotten: boolean;
  signIn: (player: Player) => void;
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
