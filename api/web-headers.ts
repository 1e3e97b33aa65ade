import { discoveryUrlOf } from './openid-discovery.ts';
import type { Provider } from './players.ts';

export interface Site {
  providers: readonly Provider[];
  /** Their packages may add styles to the page, and bring fonts, sounds and inline pictures. */
  hasOwnScreens: boolean;
}

const FOR_OWN_SCREENS = [
  "style-src 'self' 'unsafe-inline'",
  ...['img', 'font', 'media'].map((kind) => `${kind}-src 'self' data: blob:`),
];

/** The browser client's policy, behind CloudFront and in the harness, whose sockets have the page's own origin. */
export function contentSecurityPolicy(
  { providers, hasOwnScreens }: Site,
  ...socketOrigins: string[]
): string {
  const connections = new Set(["'self'", ...socketOrigins, ...providers.flatMap(sourcesOf)]);
  return [
    "default-src 'none'",
    "script-src 'self'",
    ...(hasOwnScreens ? FOR_OWN_SCREENS : ["style-src 'self'", "img-src 'self'"]),
    ['connect-src', ...connections].join(' '),
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** The page reads a provider's settings and calls its token endpoint. The policy does not govern going to its login page. */
function sourcesOf({ issuer, tokenOrigin }: Provider): string[] {
  const settings = discoveryUrlOf(issuer);
  const sources = tokenOrigin === undefined ? [settings.origin] : [settings.href, tokenOrigin];
  // In a policy, these two would end the list.
  return sources.map((source) => source.replaceAll(/[;,]/g, encodeURIComponent));
}

/** Under `serve --watch`, a page polls this file. */
export const SAVES_FILE = 'saves.json';

export interface Saves {
  /** These two change whenever their part does. */
  screens: string;
  rules: string;
  /** Why the last save could not be loaded. */
  mistake?: string | undefined;
}

/** A front end of the user's own may load anything, and can set a stricter policy in its page. */
export const OWN_FRONT_END_POLICY = "frame-ancestors 'self'";
