/** The browser client's policy, behind CloudFront and in the harness, whose sockets have the page's own origin. */
export function contentSecurityPolicy(...socketOrigins: string[]): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    ["connect-src 'self'", ...socketOrigins].join(' '),
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** A front end of the user's own may load anything, and can set a stricter policy in its page. */
export const OWN_FRONT_END_POLICY = "frame-ancestors 'self'";
