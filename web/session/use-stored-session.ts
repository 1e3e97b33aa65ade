import { useEffect, useMemo, useState } from 'preact/hooks';
import { playerActions } from '../../api/players.ts';
import { PROBLEM_TYPE } from '../../api/problem.ts';
import { useWindowEvent } from '../hooks/use-window-event.ts';
import { connect } from './connection.ts';
import type { Session } from './session.ts';
import { useStoredPlayer } from './stored-player.ts';

export function useStoredSession(): Session {
  const { stored, storePlayer, change } = useStoredPlayer();
  // A refused token stays stored until another replaces it: a block may yet be lifted.
  const [refusedToken, setRefusedToken] = useState<string>();
  const [signOutMessage, setSignOutMessage] = useState<string>();
  const token = stored?.token;

  const { client, liveClient } = useMemo(() => {
    const watchedFetch: typeof fetch = async (url, init) => {
      const response = await fetch(url, init);
      if (refusesToken(response)) setRefusedToken(token);
      return response;
    };
    return connect(token, watchedFetch);
  }, [token]);

  async function forgetPlayer(words: string): Promise<void> {
    await change(undefined);
    setSignOutMessage(words);
  }

  async function updateName(name: string): Promise<void> {
    if (stored && name !== stored.name) await change({ ...stored, name });
  }

  /** Another device, or an operator, may have changed the name or revoked the token. */
  function catchUp(): void {
    if (token === undefined) return;
    setSignOutMessage(undefined);
    client.players.getMe().then(
      ({ name }) => {
        setRefusedToken((last) => (last === token ? undefined : last));
        return updateName(name);
      },
      // Nobody asked for this, and the screen reports its own failures.
      () => undefined,
    );
  }
  useEffect(catchUp, [token]);
  useWindowEvent('focus', catchUp);

  const refused = token === refusedToken ? stored : undefined;
  const player = refused ? undefined : stored;
  return {
    client,
    liveClient,
    player,
    refused,
    signOutMessage,
    storePlayer,
    forgetPlayer,
    updateName,
  };
}

/**
 * The gateway refuses a token with a plain message. A handler's 403 is a problem document, which
 * on the player's own route can only be about the token.
 */
function refusesToken({ status, headers, url }: Response): boolean {
  if (status !== 401 && status !== 403) return false;
  return (
    !headers.get('content-type')?.includes(PROBLEM_TYPE) || url.endsWith(playerActions.getMe.path)
  );
}
