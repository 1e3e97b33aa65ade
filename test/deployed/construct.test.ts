// The construct in an app of a user's own.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { App, Stack } from 'aws-cdk-lib';
import { HttpUrlIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import { HostedZone } from 'aws-cdk-lib/aws-route53';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { CURRENTLY_RECOMMENDED_FLAGS } from 'aws-cdk-lib/cx-api';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Turnkeep } from '../../infra/index.ts';
import { httpAs, signUp } from '../support/http.ts';
import { eventually } from '../support/live.ts';
import { sendMove } from '../support/play.ts';
import { AUCTION, configOf, edited, lineOf, NIM, scratchProject } from '../support/project.ts';
import { startProvider } from '../support/provider.ts';
import { scratchFolder } from '../support/servers.ts';
import { readAssembly } from './assembly.ts';
import { deploy } from './deployment.ts';

const BARE = { web: false, monitoring: false };

const configWith = (files) => join(scratchProject(files), 'turnkeep.config.ts');

function synthesise(build, context) {
  const app = new App({ outdir: scratchFolder(), context });
  build(new Stack(app, 'Host'));
  return readAssembly(app.synth().directory);
}

const propertyOf = (assembly, type, name) =>
  assembly.ofType(type).map(({ Properties }) => Properties[name]);

function domainIn(stack) {
  const arn = 'arn:aws:acm:us-east-1:123456789012:certificate/1';
  const zone = { hostedZoneId: 'Z1', zoneName: 'example.com' };
  return {
    name: 'play.example.com',
    certificate: Certificate.fromCertificateArn(stack, 'Certificate', arn),
    hostedZone: HostedZone.fromHostedZoneAttributes(stack, 'Zone', zone),
  };
}

test('two share a stack, each with its own games, table and names', () => {
  // The recommended flags make the validator's findings errors.
  vi.stubEnv('CDK_VALIDATION', 'true');
  onTestFinished(() => vi.unstubAllEnvs());
  const assembly = synthesise(
    (stack) => {
      new Turnkeep(stack, 'One', { config: configWith() });
      new Turnkeep(stack, 'Two', {
        config: configWith({ 'turnkeep.config.ts': configOf('duel') }),
      });
    },
    { ...CURRENTLY_RECOMMENDED_FLAGS, aKeyOfTheHost: true },
  );
  const groupsOf = ({ id }) => {
    const routes = assembly.ofType('ApiGatewayV2::Route').map(({ Properties }) => Properties);
    const keys = routes.filter(({ ApiId }) => ApiId === id).map(({ RouteKey }) => RouteKey);
    return [...new Set(keys.map((key) => key.split('/')[2]))].join(' ');
  };
  expect(assembly.ofType('ApiGatewayV2::Api').map(groupsOf)).toEqual([
    'health games openapi.json players live nim',
    'health games openapi.json players live duel',
  ]);
  expect(assembly.ofType('DynamoDB::Table')).toHaveLength(2);
  expect(Object.values(assembly.parameters).map(({ Default }) => Default)).toEqual([
    'own-table/One',
    'Host-One',
    'own-table/Two',
    'Host-Two',
    expect.stringContaining('cdk-bootstrap'),
  ]);
  const names = [
    ...propertyOf(assembly, 'Logs::LogGroup', 'LogGroupName'),
    ...propertyOf(assembly, 'CloudWatch::Dashboard', 'DashboardName'),
    ...propertyOf(assembly, 'Logs::QueryDefinition', 'Name'),
    ...propertyOf(assembly, 'CloudFront::ResponseHeadersPolicy', 'ResponseHeadersPolicyConfig').map(
      ({ Name }) => Name,
    ),
    ...propertyOf(assembly, 'CloudFront::OriginAccessControl', 'OriginAccessControlConfig').map(
      ({ Name }) => Name,
    ),
  ];
  expect(names).toContain('/turnkeep/Host-One/battles');
  expect([...new Set(names)]).toEqual(names);
  const [dashboard] = propertyOf(assembly, 'CloudWatch::Dashboard', 'DashboardBody');
  expect([dashboard.includes('"nim"'), dashboard.includes('"duel"')]).toEqual([true, false]);
});

test('the web and the monitoring can be left out, and a domain then names the API', () => {
  const assembly = synthesise(
    (stack) =>
      new Turnkeep(stack, 'Default', { config: configWith(), ...BARE, domain: domainIn(stack) }),
  );
  const types = assembly.resources.map(({ Type }) => Type);
  expect(types.filter((type) => /CloudFront|S3|CloudWatch|SNS/.test(type))).toEqual([]);
  expect(types).toContain('AWS::ApiGatewayV2::ApiMapping');
  expect(propertyOf(assembly, 'Route53::RecordSet', 'Name')).toEqual(['play.example.com.']);
  expect(assembly.outputs.ApiUrl).toBe('https://play.example.com');
});

test("a folder of one's own is served under one's own domain", () => {
  const project = scratchProject({ 'site/index.html': '<h1>Mine</h1>' });
  const props = { config: join(project, 'turnkeep.config.ts'), web: join(project, 'site') };
  const assembly = synthesise(
    (stack) => new Turnkeep(stack, 'Default', { ...props, domain: domainIn(stack) }),
  );
  const upload = assembly.resources.find(({ Type }) => Type === 'Custom::CDKBucketDeployment');
  const site = assembly.assetPath(upload.Properties.SourceObjectKeys[0]);
  expect(readFileSync(join(site, 'index.html'), 'utf8')).toBe('<h1>Mine</h1>');
  expect(propertyOf(assembly, 'CloudFront::Distribution', 'DistributionConfig')).toMatchObject([
    { Aliases: ['play.example.com'] },
  ]);
  expect(assembly.outputs.WebUrl).toBe('https://play.example.com');
});

test("a route of one's own stands behind an authorizer that passes players, and no warm-up", async () => {
  const assembly = synthesise((stack) => {
    const { api, authorizer } = new Turnkeep(stack, 'Default', { config: configWith(), ...BARE });
    const integration = new HttpUrlIntegration('Shop', 'https://example.com');
    api.addRoutes({ path: '/shop', integration, authorizer });
  });
  const deployment = await deploy(assembly);
  onTestFinished(() => deployment.close());
  const { token } = await signUp(deployment);
  const passes = async (routeKey, bearer) =>
    (await deployment.authorizerOf(routeKey)({ identitySource: [`Bearer ${bearer}`] }))
      .isAuthorized;
  expect([await passes('ANY /shop', token), await passes('ANY /shop', 'warm-up')]).toEqual([
    true,
    false,
  ]);
  expect(await passes('GET /v1/players/me', 'warm-up')).toBe(true);
});

test("a deployed rule may use a CommonJS package, and its failure names the user's line", async () => {
  const failing = edited(
    NIM,
    'if (take > stones)',
    'if (isEven(take)) null.no;\nif (take > stones)',
  );
  const game = `import isEven from 'is-even';\n${failing}`;
  const config = configWith({
    'games/nim.ts': game,
    'node_modules/is-even/index.js': "require('util'); module.exports = (n) => n % 2 === 0;",
  });
  const deployment = await deploy(
    synthesise((stack) => new Turnkeep(stack, 'Default', { config, ...BARE })),
  );
  onTestFinished(() => deployment.close());
  const ada = await signUp(deployment);
  const match = await ada.create('/nim/matches', { hotseat: true });
  expect((await sendMove(ada, match, { take: 2 })).status).toBe(500);
  expect(deployment.lines.at(-1).error).toContain(`games/nim.ts:${lineOf(game, 'null.no')}:`);
  expect((await sendMove(ada, match, { take: 1 })).body.version).toBe(1);
});

test("a hook's function can be given access and settings, and its bundle runs under its own role", async () => {
  const config = configWith({
    'turnkeep.config.ts': `export default { games: ['./games/nim.ts'], hooks: './hooks.ts' };`,
    'hooks.ts': `
      const prize = process.env.PRIZE.toUpperCase();
      export const onFinish = ({ match }) => process.stdout.write(JSON.stringify({ prize, match }));`,
  });
  const assembly = synthesise((stack) => {
    const { hooks } = new Turnkeep(stack, 'Default', { config, ...BARE });
    expect(Object.keys(hooks)).toEqual(['onFinish']);
    hooks.onFinish.addEnvironment('PRIZE', 'gold');
    new Topic(stack, 'Rewards').grantPublish(hooks.onFinish);
  });
  const deployment = await deploy(assembly);
  onTestFinished(() => deployment.close());
  const ada = await signUp(deployment);
  const match = await ada.create('/nim/matches', { hotseat: true, turnSeconds: 1 });
  await eventually(() =>
    expect(deployment.lines).toContainEqual({ prize: 'GOLD', match: match.id }),
  );
  const publishers = deployment.functions.filter(({ grants }) => /sns:Publish/.test(grants.join()));
  expect(publishers.map(({ name }) => name)).toEqual(['live.onFinish']);

  // A message that comes before its version goes round again.
  const { queue, message } = deployment.messages
    .about(match, 'send')
    .find((call) => call.queue.endsWith('hook-onFinish'));
  const early = { ...message, after: { ...message.after, version: 99, until: Date.now() + 9000 } };
  const [{ needed, grants }] = publishers;
  await deployment.messages.deliver({ queue, message: early });
  const sending = (all) => [...all].filter((grant) => grant.startsWith('sqs:SendMessage'));
  await eventually(() => expect(sending(needed)).toEqual([expect.stringContaining(queue)]));
  expect(sending(grants)).toEqual(sending(needed));
});

test("the config's providers reach the bundles, which need all that they are granted", async () => {
  const provider = await startProvider();
  const settings = JSON.stringify({ games: ['./games/nim.ts'], signIn: [provider.config] });
  const config = configWith({ 'turnkeep.config.ts': `export default ${settings};` });
  const deployment = await deploy(
    synthesise((stack) => new Turnkeep(stack, 'Default', { config, ...BARE })),
  );
  onTestFinished(() => Promise.all([deployment.close(), provider.close()]));
  const signIn = async (login) =>
    httpAs(deployment).create('/players/sign-in', { idToken: await provider.idTokenOf(login) });
  const ada = await signIn('ada');
  const asAda = httpAs(deployment, ada.token);
  await asAda.create('/players/me/identities', {
    idToken: await provider.idTokenOf('ada at work'),
  });
  expect((await signIn('ada at work')).id).toBe(ada.id);
  await asAda.send('DELETE', '/players/me');
  for (const name of ['players.sign-in', 'players.add-identity', 'players.delete-me']) {
    const { grants, needed } = deployment.functions.find((lambda) => lambda.name === name);
    expect(new Set(grants.filter((grant) => !grant.startsWith('logs:'))), name).toEqual(needed);
  }
});

test("the config's providers reach the browser client's policy", () => {
  const issuer = 'https://id.example.com/pool';
  const signIn = [{ issuer, clientId: 'page', label: 'Email', tokenOrigin: 'https://example.org' }];
  const settings = JSON.stringify({ games: ['./games/nim.ts'], signIn });
  const config = configWith({ 'turnkeep.config.ts': `export default ${settings};` });
  const assembly = synthesise(
    (stack) => new Turnkeep(stack, 'Default', { config, ...BARE, web: true }),
  );
  expect(JSON.stringify(assembly.ofType('CloudFront::ResponseHeadersPolicy'))).toContain(
    ` ${issuer}/.well-known/openid-configuration https://example.org; `,
  );
});

test('providers whose addresses do not fit in the policy are refused, unless there is no client', () => {
  const signIn = Array.from({ length: 20 }, (_, index) => ({
    issuer: `https://id.example.com/tenants/${'0'.repeat(32)}${index}`,
    clientId: 'page',
    label: `Tenant ${index}`,
    tokenOrigin: 'https://example.org',
  }));
  const settings = JSON.stringify({ games: ['./games/nim.ts'], signIn });
  const config = configWith({ 'turnkeep.config.ts': `export default ${settings};` });
  const build = (web) => () =>
    synthesise((stack) => new Turnkeep(stack, 'Default', { config, ...BARE, web }));
  expect(build(true)).toThrow(/20 sign-in providers.*CloudFront allows 1783/);
  expect(build(false)).not.toThrow();
});

test('more routes than an HTTP API holds are refused, by the name of the first game too many', () => {
  const paths = Array.from({ length: 30 }, (_, index) => `./games/${index}.ts`);
  const games = paths.map((path, index) => [path, edited(AUCTION, 'auction', `game-${index}`)]);
  const config = configWith({
    ...Object.fromEntries(games),
    'turnkeep.config.ts': configOf(...paths),
  });
  expect(() => synthesise((stack) => new Turnkeep(stack, 'Default', { config }))).toThrow(
    /holds 300 integrations\. Move game-25 and/,
  );
});

test('a misspelt prop, and one stage for two, are refused', () => {
  const props = { config: configWith(), ...BARE, stage: 'dev' };
  const stack = new Stack(new App({ outdir: scratchFolder() }), 'Host');
  expect(() => new Turnkeep(stack, 'Typo', { ...props, signupCode: 'x' })).toThrow('signupCode');
  new Turnkeep(stack, 'One', props);
  expect(() => new Turnkeep(stack, 'Two', props)).toThrow('have the stage "dev"');
});
