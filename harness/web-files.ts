import sirv from 'sirv';
import type { Provider } from '../api/players.ts';
import { contentSecurityPolicy, OWN_FRONT_END_POLICY } from '../api/web-headers.ts';
import { packageFile } from '../infra/project/package-files.ts';
import { checkWebFolder } from '../infra/project/web-folder.ts';
import type { Fallback } from './gateway/gateway.ts';

/** The browser client or the user's own folder, with the headers that CloudFront adds. */
export function webFiles(own: string | undefined, providers: () => readonly Provider[]): Fallback {
  const policy = (): string =>
    own === undefined ? contentSecurityPolicy(providers()) : OWN_FRONT_END_POLICY;
  // `dev` looks at the disk on each request, so a rebuilt client shows without a restart.
  const send = sirv(own === undefined ? packageFile('dist', 'web') : checkWebFolder(own), {
    dev: true,
    etag: true,
    setHeaders(response) {
      response.setHeader('content-security-policy', policy());
      response.setHeader('x-content-type-options', 'nosniff');
      response.setHeader('referrer-policy', 'no-referrer');
    },
  });
  return (request, response, next) => {
    // Sirv pipes a file to the response, and leaves it open if the download is aborted.
    response.once('pipe', (file) => {
      file.once('error', () => response.destroy());
      request.once('close', () => file.destroy());
    });
    send(request, response, next);
  };
}
