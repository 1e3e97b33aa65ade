import { contentSecurityPolicy, type Site } from '../api/web-headers.ts';
import { UserError } from './project/user-error.ts';

/** CloudFront's default quota for this header. */
const MAX_POLICY_LENGTH = 1783;
/** The real host is not known until deployment. None in any region is as long as this. */
const MAX_SOCKET_HOST_LENGTH = 64;

/** The browser client's Content-Security-Policy. CloudFront would refuse a long one only mid-deployment. */
export function clientPolicy(site: Site, socketHost: string): string {
  const policyWith = (host: string): string => contentSecurityPolicy(site, `wss://${host}`);
  const { length } = policyWith('x'.repeat(MAX_SOCKET_HOST_LENGTH));
  if (length <= MAX_POLICY_LENGTH) return policyWith(socketHost);
  throw new UserError(
    `With the addresses of these ${site.providers.length} sign-in providers, the browser client's Content-Security-Policy takes up to ${length} characters, and CloudFront allows ${MAX_POLICY_LENGTH}. List fewer providers in the config's \`signIn\`.`,
  );
}
