import { createContext, useContext, useMemo, useSyncExternalStore, type ReactNode } from 'react';
import type { Client } from '../../api/client.ts';
import { Account, type PlayerCommands, type PlayerState } from '../../api/store/account.ts';
import type { Observable } from '../../api/store/observable.ts';
import type { Session } from '../../api/store/session.ts';

const AccountContext = createContext<Account | undefined>(undefined);

/** The name of the game whose screens are being drawn, in the browser client. */
export const GameNameContext = createContext<string | undefined>(undefined);

/**
 * Gives the hooks below it one player, one socket and one cache. `url` is where the API is,
 * without `/v1`.
 *
 * @example
 * <TurnkeepProvider url="http://127.0.0.1:3000"><App /></TurnkeepProvider>
 */
export function TurnkeepProvider(props: { url: string; children: ReactNode }): ReactNode {
  const { url, children } = props;
  const account = useMemo(() => new Account({ url }), [url]);
  return <AccountContext.Provider value={account}>{children}</AccountContext.Provider>;
}

/**
 * Who is playing, and the ways to change that. The browser remembers its player.
 *
 * @example
 * const { player, signUp } = usePlayer();
 */
export function usePlayer(): PlayerState & PlayerCommands {
  const { state, signUp, signIn, signOut } = useAccount();
  const { player, refused } = useObservable(state);
  return { player, refused, signUp, signIn, signOut };
}

export function useAccount(): Account {
  const account = useContext(AccountContext);
  if (!account) throw new Error("Turnkeep's hooks need a <TurnkeepProvider> above them.");
  return account;
}

export function useSession(): Session {
  return useObservable(useAccount().state).session;
}

export function useClient(): Client {
  return useSession().client;
}

export function useObservable<Value>({ subscribe, get }: Observable<Value>): Value {
  return useSyncExternalStore(subscribe, get, get);
}
