// The redirect to a provider's login page and back. The tab's storage keeps what the return needs.
import type { Provider } from '../../api/players.ts';
import type { PlayerState } from '../../api/store/account.ts';
import { tabStore } from '../browser/storage.ts';
import type * as OpenId from './openid.ts';

const STORED_AS = 'sign-in';

export interface PendingSignIn {
  provider: Provider;
  challenge: OpenId.Challenge;
  /** The route that the visitor came for. */
  hash: string;
  /** The id of the player who is linking an identity. Nobody's, for a sign-in. */
  linksTo: string | undefined;
  /** The refused token that a sign-in may overwrite. */
  replaces: string | undefined;
}

interface ProviderCallback {
  /** Missing if this tab did not begin the sign-in. */
  pending: PendingSignIn | undefined;
  answer: URLSearchParams;
}

export async function redirectToProvider(
  provider: Provider,
  { player, refused }: PlayerState,
): Promise<void> {
  if (!tabStore.isAllowed()) {
    throw new Error('Signing in needs storage, which this browser does not let the page use.');
  }
  const { url, challenge } = await (await loadOpenId()).prepareLogin(provider);
  const { hash } = location;
  const pending: PendingSignIn = {
    provider,
    challenge,
    hash,
    linksTo: player?.id,
    replaces: refused?.token,
  };
  tabStore.write(STORED_AS, pending);
  location.assign(url);
}

/** Takes a provider's answer out of the address and the history, and puts the route back. */
export function takeCallback(): ProviderCallback | undefined {
  const answer = new URLSearchParams(location.search);
  if (!answer.has('state') || !(answer.has('code') || answer.has('error'))) return undefined;
  const pending = tabStore.read(STORED_AS) as PendingSignIn | undefined;
  tabStore.write(STORED_AS, undefined);
  history.replaceState(null, '', location.pathname);
  if (pending?.hash) location.replace(pending.hash);
  return { pending, answer };
}

export async function idTokenFrom(
  { provider, challenge }: PendingSignIn,
  answer: URLSearchParams,
): Promise<string> {
  return (await loadOpenId()).redeem(provider, challenge, answer);
}

async function loadOpenId(): Promise<typeof OpenId> {
  try {
    return await import('./openid.ts');
  } catch (cause) {
    throw new Error('Part of this page did not load. Reload it, and sign in again.', { cause });
  }
}
