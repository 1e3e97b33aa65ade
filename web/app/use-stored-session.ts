import { useMemo, useState } from 'preact/hooks';
import { PROBLEM_TYPE } from '../../api/problem.ts';
import type { Player } from '../lib/api-types.ts';
import { connect } from '../lib/connection.ts';
import type { Session } from '../lib/session.ts';
import { isText, useStored } from '../lib/use-stored.ts';

export function useStoredSession(): Session {
  const [stored, signIn] = useStored('player', isPlayer);
  // A refused token stays stored until another replaces it: it is the only key to its player.
  const [refusedToken, setRefusedToken] = useState<string>();
  const token = stored?.token;

  const connection = useMemo(() => {
    const watchedFetch: typeof fetch = async (url, init) => {
      const response = await fetch(url, init);
      if (refusesToken(response)) setRefusedToken(token);
      return response;
    };
    return connect(token, watchedFetch);
  }, [token]);

  const isForgotten = token !== undefined && token === refusedToken;
  return { ...connection, player: isForgotten ? undefined : stored, isForgotten, signIn };
}

/** The gateway refuses a token with a plain message; a handler's 403 is a problem document. */
function refusesToken({ status, headers }: Response): boolean {
  return (status === 401 || status === 403) && !headers.get('content-type')?.includes(PROBLEM_TYPE);
}

function isPlayer(stored: unknown): stored is Player {
  const { id, name, token } = (stored ?? {}) as Record<string, unknown>;
  return [id, name, token].every(isText);
}
