// Neither API Gateway nor CloudFront compresses what is not cached, so the functions do.
import { gzipSync } from 'node:zlib';
import { qualityIn, type GatewayEvent } from './request.ts';

/** Below this, the bytes saved cost less to send than the time that saving them takes. */
const MIN_LENGTH = 1024;
/** A fast level, since the caller waits for it. */
const LEVEL = 3;

export function isWorthCompressing(body: string): boolean {
  return body.length >= MIN_LENGTH;
}

export function acceptsGzip({ headers }: GatewayEvent): boolean {
  const accepted = headers['accept-encoding'];
  return (qualityIn(accepted, 'gzip') ?? qualityIn(accepted, '*') ?? 0) > 0;
}

/** As base64, which is how a function gives API Gateway bytes. */
export function gzipped(body: string): string {
  return gzipSync(body, { level: LEVEL }).toString('base64');
}
