import sirv from 'sirv';
import { CONTENT_SECURITY_POLICY } from '../api/web-headers.ts';
import type { Fallback } from './gateway/gateway.ts';
import { packageFile } from './package-files.ts';

/** The browser client, with the headers that CloudFront adds. */
export function webFiles(): Fallback {
  // `dev` looks at the disk on each request, so a rebuilt client shows without a restart.
  return sirv(packageFile('dist', 'web'), {
    dev: true,
    etag: true,
    setHeaders(response) {
      response.setHeader('content-security-policy', CONTENT_SECURITY_POLICY);
      response.setHeader('x-content-type-options', 'nosniff');
      response.setHeader('referrer-policy', 'no-referrer');
    },
  });
}
