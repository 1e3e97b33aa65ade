// A sign-in provider whose address and key never change, since stored identities depend on the
// one and recorded ID tokens on the other. It stands in for `fetch`, as a fixed port may be taken.
import { createPrivateKey, createPublicKey } from 'node:crypto';
import { SignJWT } from 'jose';

const issuer = 'http://127.0.0.1:9';
export const PROVIDER = { issuer, clientId: 'turnkeep', label: 'Scripted' };

const ED25519_PKCS8_PREFIX = '302e020100300506032b657004220420';
const privateKey = createPrivateKey({
  key: Buffer.from(ED25519_PKCS8_PREFIX + '01'.repeat(32), 'hex'),
  format: 'der',
  type: 'pkcs8',
});

const DOCUMENTS = {
  [`${issuer}/.well-known/openid-configuration`]: { issuer, jwks_uri: `${issuer}/keys` },
  [`${issuer}/keys`]: { keys: [createPublicKey(privateKey).export({ format: 'jwk' })] },
};

export const idTokenOf = (sub) =>
  new SignJWT({ iss: issuer, aud: PROVIDER.clientId, sub, exp: Date.UTC(2200, 0) / 1000 })
    .setProtectedHeader({ alg: 'EdDSA' })
    .sign(privateKey);

/** Gives a function that puts the real `fetch` back. */
export function answerAsProvider() {
  const real = globalThis.fetch;
  globalThis.fetch = async (url, init) =>
    url in DOCUMENTS ? Response.json(DOCUMENTS[url]) : real(url, init);
  return () => void (globalThis.fetch = real);
}
