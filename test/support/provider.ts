// A real OpenID Connect provider on loopback, whose ID tokens come from its own code flow.
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import Provider from 'oidc-provider';
import { listenOnLoopback } from '../../harness/loopback.ts';

const CLIENT = { client_secret: 'secret', redirect_uris: ['https://app.invalid/back'] };

export async function startProvider() {
  let answer;
  let key;
  let pageClients = [];
  let tokenServer;
  const provider = { isDown: false, requests: [] };
  const server = await listenOnLoopback(0, async (request, response) => {
    provider.requests.push(request.url);
    if (provider.isDown) response.writeHead(502).end();
    else if (request.url === '/favicon.ico') response.writeHead(204).end();
    else await answer(request, response);
  });

  async function rotateKeys() {
    const { privateKey } = await generateKeyPair('RS256', { extractable: true });
    key = { privateKey, kid: crypto.randomUUID() };
    const issuer = new Provider(server.url, {
      clients: [
        ...['turnkeep', 'other-app'].map((id) => ({ client_id: id, ...CLIENT })),
        ...pageClients,
      ],
      clientBasedCORS: () => true,
      jwks: { keys: [{ ...(await exportJWK(privateKey)), kid: key.kid }] },
      cookies: { keys: ['cookies'] },
      pkce: { required: (_, client) => client.clientId === 'page' },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub }) }),
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    });
    issuer.use(async (context, next) => {
      await next();
      // The development pages import a font from the internet.
      if (typeof context.body === 'string')
        context.body = context.body.replace(/@import url\(.*?\);/g, '');
      if (tokenServer && context.body?.token_endpoint)
        context.body.token_endpoint = `${tokenServer.url}/token`;
    });
    answer = issuer.callback();
  }

  /** Puts the token endpoint on another origin than the issuer, as Cognito does, and gives that origin. */
  async function moveTokenEndpoint() {
    tokenServer = await listenOnLoopback(0, (request, response) => answer(request, response));
    return tokenServer.url;
  }

  /** Adds the client `page`, which has no secret, for the browser client at this address. */
  async function admitPage(url) {
    pageClients = [
      { client_id: 'page', token_endpoint_auth_method: 'none', redirect_uris: [`${url}/`] },
    ];
    await rotateKeys();
  }

  /** Logs in and consents on the provider's development pages, as a browser would. */
  async function idTokenOf(login, clientId = 'turnkeep') {
    const cookies = new Map();
    const [redirect_uri] = CLIENT.redirect_uris;
    const query = new URLSearchParams({
      client_id: clientId,
      response_type: 'code',
      scope: 'openid',
      redirect_uri,
    });
    const forms = [{ prompt: 'login', login }, { prompt: 'consent' }];
    let url = new URL(`/auth?${query.toString()}`, server.url);
    while (url.origin === server.url) {
      const form = url.pathname.startsWith('/interaction/') && {
        method: 'POST',
        body: new URLSearchParams(forms.shift()),
      };
      const reply = await fetch(url, {
        ...form,
        redirect: 'manual',
        headers: { cookie: [...cookies.values()].join('; ') },
      });
      for (const cookie of reply.headers.getSetCookie())
        cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
      if (!reply.headers.has('location')) throw new Error(await reply.text());
      url = new URL(reply.headers.get('location'), server.url);
    }
    const reply = await fetch(`${server.url}/token`, {
      method: 'POST',
      headers: { authorization: `Basic ${btoa(`${clientId}:secret`)}` },
      body: new URLSearchParams({
        grant_type: 'authorization_code',
        code: url.searchParams.get('code'),
        redirect_uri,
      }),
    });
    return (await reply.json()).id_token;
  }

  await rotateKeys();
  return Object.assign(provider, server, {
    config: { issuer: server.url, clientId: 'turnkeep', label: 'Test' },
    rotateKeys,
    admitPage,
    moveTokenEndpoint,
    close: () => Promise.all([server.close(), tokenServer?.close()]),
    idTokenOf,
    /** For a token that the provider would not issue. */
    sign: (claims, privateKey = key.privateKey) =>
      new SignJWT({
        iss: server.url,
        aud: 'turnkeep',
        sub: 'someone',
        exp: Math.floor(Date.now() / 1000) + 600,
        ...claims,
      })
        .setProtectedHeader({ alg: 'RS256', kid: key.kid })
        .sign(privateKey),
  });
}
