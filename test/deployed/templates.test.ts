import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { contentSecurityPolicy } from '../../api/web-headers.ts';
import { logicalIdsOf } from '../release/logical-ids.ts';
import { recordOf, RELEASES } from '../release/releases.ts';
import { ACTIONS } from '../support/games.ts';
import { arnOf, useAssembly } from './assembly.ts';
import {
  BACKGROUND_FUNCTIONS,
  bundleOf,
  functionsOf,
  gamesIn,
  HOLDING_EVERY_GAME,
} from './bundles.ts';
import { TUNED } from './contexts.ts';
import { grantsOf } from './permissions.ts';

const plain = useAssembly('assembly');
const tuned = useAssembly('tuned-assembly');

const only = (assembly, type) => {
  expect(assembly.ofType(type)).toHaveLength(1);
  return assembly.ofType(type)[0];
};

describe('with no context', () => {
  test('there is one stack to deploy, which outputs the URLs', () => {
    expect([plain.stackCount, plain.stackName]).toEqual([1, 'Turnkeep-dev']);
    expect(plain.outputs).toMatchObject({
      ApiUrl: `https://${only(plain, 'ApiGatewayV2::Api').id}`,
      WebUrl: `https://${only(plain, 'CloudFront::Distribution').id}`,
    });
  });

  test.each(RELEASES)('what holds data or an address keeps the logical id of %s', (release) => {
    expect(logicalIdsOf(plain)).toEqual(expect.arrayContaining(recordOf(release, 'logical-ids')));
  });

  test('the table is protected', () => {
    expect(only(plain, 'DynamoDB::Table')).toMatchObject({
      DeletionPolicy: 'Retain',
      UpdateReplacePolicy: 'Retain',
      Properties: {
        BillingMode: 'PAY_PER_REQUEST',
        DeletionProtectionEnabled: true,
        PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
      },
    });
    expect(
      plain.resources.filter(({ DeletionPolicy }) => DeletionPolicy === 'Retain'),
    ).toHaveLength(1);
  });

  test('each action has a function and a role of its own, on Node 24 and arm64, and one log group', () => {
    const functions = functionsOf(plain);
    expect(new Set(functions.map(({ Properties }) => Properties.Role)).size).toBe(
      // The last is the deployment's check.
      ACTIONS.length + BACKGROUND_FUNCTIONS + 1,
    );
    for (const { Properties } of functions) {
      expect(Properties).toMatchObject({
        Runtime: 'nodejs24.x',
        Architectures: ['arm64'],
        LoggingConfig: { LogGroup: '/turnkeep/dev/battles', SystemLogLevel: 'WARN' },
      });
    }
  });

  test("no function has more memory than a new account allows, the CDK's own included", () => {
    const functions = plain.ofType('Lambda::Function');
    expect(functions.length).toBeGreaterThan(functionsOf(plain).length);
    expect(functions.filter(({ Properties }) => Properties.MemorySize > 512)).toEqual([]);
    // The CDK chooses how much the upload gets, unless it is told.
    const upload = plain.resources.find(({ Type }) => Type === 'Custom::CDKBucketDeployment');
    expect(plain.named(upload.Properties.ServiceToken).Properties.MemorySize).toBe(512);
  });

  test('the access log is a vended one, and the group that earlier releases logged to stays', () => {
    expect(only(plain, 'ApiGatewayV2::Stage').Properties.AccessLogSettings.DestinationArn).toBe(
      arnOf('logs', 'log-group:/aws/vendedlogs/turnkeep/dev/access'),
    );
    const old = plain
      .ofType('Logs::LogGroup')
      .find(({ Properties }) => Properties.LogGroupName === '/turnkeep/dev/access');
    // Under another logical id, CloudFormation would replace it.
    expect(old.id).toBe('accessLogA88669E8');
  });

  test('the gateway speaks payload 2.0, remembers a verdict for 30 seconds, and has no default route', () => {
    expect(only(plain, 'ApiGatewayV2::Authorizer').Properties).toMatchObject({
      AuthorizerPayloadFormatVersion: '2.0',
      EnableSimpleResponses: true,
      AuthorizerResultTtlInSeconds: 30,
      IdentitySource: ['$request.header.Authorization'],
    });
    expect(
      new Set(
        plain
          .ofType('ApiGatewayV2::Integration')
          .map(({ Properties }) => Properties.PayloadFormatVersion),
      ),
    ).toEqual(new Set(['2.0']));
    expect(
      plain.ofType('ApiGatewayV2::Route').map(({ Properties }) => Properties.RouteKey),
    ).not.toContain('$default');
  });

  test('the stacks with routes are made one at a time, and then the stage that throttles them', () => {
    const stackOf = ({ id }) => id.split('.')[0];
    const groups = [...new Set(plain.ofType('ApiGatewayV2::Route').map(stackOf))];
    const later = [...groups.slice(1).map(plain.named), only(plain, 'ApiGatewayV2::Stage')];
    expect(groups).toHaveLength(8);
    expect(later.map(({ DependsOn }) => DependsOn)).toEqual(groups.map((id) => [id]));
  });

  test('none of them is changed before the deployment has been checked against the last', () => {
    const waitsFor = ({ DependsOn = [] }) =>
      DependsOn.flatMap((id) => [id, ...waitsFor(plain.named(id))]);
    const check = plain.resources.find(({ Type }) => Type === 'Custom::TurnkeepCheck');
    const [route] = plain.ofType('ApiGatewayV2::Route');
    expect(waitsFor(plain.named(route.id.split('.')[0]))).toContain(check.id);
  });

  test("the throttle alarm counts the table's and the index's reads and writes", () => {
    const { Metrics } = plain.resources.find(({ id }) => id.includes('.TableThrottles')).Properties;
    const counted = Metrics.flatMap(({ Id, MetricStat }) =>
      MetricStat && Metrics[0].Expression.includes(`(${Id},`)
        ? `${MetricStat.Metric.MetricName} ${MetricStat.Metric.Dimensions.length}`
        : [],
    );
    expect(counted).toEqual([
      'ReadThrottleEvents 1',
      'WriteThrottleEvents 1',
      'ReadThrottleEvents 2',
      'WriteThrottleEvents 2',
    ]);
  });

  test('every bundle for one game is under 550 KB, and holds no other game than its own', () => {
    for (const lambda of functionsOf(plain)) {
      const name = lambda.Properties.Description;
      const code = bundleOf(plain, lambda);
      if (HOLDING_EVERY_GAME.includes(name)) continue;
      expect(Buffer.byteLength(code), name).toBeLessThan(550_000);
      const held = gamesIn(code);
      expect(
        held.filter((game) => !name.startsWith(game)),
        name,
      ).toEqual([]);
      if (name.endsWith('.start')) expect(held).toHaveLength(1);
    }
  });

  test('declining an invitation holds only the games that have a lobby', () => {
    const lambda = functionsOf(plain).find(
      ({ Properties }) => Properties.Description === 'players.decline-invitation',
    );
    expect(gamesIn(bundleOf(plain, lambda))).toEqual(['cards']);
  });

  test('the client is served from a private bucket under its policy, with /v1/* passed on uncached', () => {
    expect(
      Object.values(only(plain, 'S3::Bucket').Properties.PublicAccessBlockConfiguration),
    ).toEqual([true, true, true, true]);
    const policy = only(plain, 'CloudFront::ResponseHeadersPolicy');
    expect(
      policy.Properties.ResponseHeadersPolicyConfig.SecurityHeadersConfig.ContentSecurityPolicy
        .ContentSecurityPolicy,
    ).toBe(
      contentSecurityPolicy(
        { providers: [], hasOwnScreens: false },
        `wss://${plain.ofSockets('ApiGatewayV2::Api')[0].id}.execute-api.eu-west-1.amazonaws.com`,
      ),
    );
    const config = only(plain, 'CloudFront::Distribution').Properties.DistributionConfig;
    expect(config.CustomErrorResponses).toBeUndefined();
    expect(config).toMatchObject({
      DefaultCacheBehavior: { ResponseHeadersPolicyId: policy.id },
      // AWS's managed CachingDisabled and AllViewerExceptHostHeader.
      CacheBehaviors: [
        {
          PathPattern: '/v1/*',
          CachePolicyId: '4135ea2d-6df8-44a3-9df3-4b5a84be39ad',
          OriginRequestPolicyId: 'b689b0a8-53d0-40ab-baf2-68738e2966ac',
        },
      ],
    });
    expect(
      config.Origins.find(({ Id }) => Id === config.CacheBehaviors[0].TargetOriginId).DomainName,
    ).toBe(only(plain, 'ApiGatewayV2::Api').id);
    const [upload] = plain.resources.find(({ Type }) => Type === 'Custom::CDKBucketDeployment')
      .Properties.SourceObjectKeys;
    expect(readdirSync(plain.assetPath(upload))).toContain(config.DefaultRootObject);
  });

  test("a worker's queue outwaits it, and gives up to a dead-letter queue that has an alarm", () => {
    const { Properties: source } = plain.ofType('Lambda::EventSourceMapping').at(-1);
    const [deadLetters, queue] = plain.ofType('SQS::Queue').map(({ Properties }) => Properties);
    const worker = plain.named(source.FunctionName).Properties;
    expect(source).toMatchObject({
      EventSourceArn: arnOf('sqs', queue.QueueName),
      FunctionResponseTypes: ['ReportBatchItemFailures'],
    });
    expect(worker).toMatchObject({ Description: 'cards.worker', RecursiveLoop: 'Allow' });
    expect(queue.VisibilityTimeout).toBeGreaterThan(worker.Timeout);
    expect(queue.RedrivePolicy).toEqual({
      deadLetterTargetArn: arnOf('sqs', deadLetters.QueueName),
      maxReceiveCount: 10,
    });
    const alarm = plain.ofType('CloudWatch::Alarm').find(({ id }) => id.includes('DeadLetters'));
    expect(alarm.Properties.Metrics[0].MetricStat.Metric).toMatchObject({
      MetricName: 'ApproximateNumberOfMessagesVisible',
      Dimensions: [{ Name: 'QueueName', Value: deadLetters.QueueName }],
    });
  });

  test('every alarm goes to the topic, to which CloudWatch may publish', () => {
    const topic = only(plain, 'SNS::Topic');
    expect(
      plain.ofType('CloudWatch::Alarm').map(({ Properties }) => Properties.AlarmActions),
    ).toEqual(Array(6).fill([topic.id]));
    expect(only(plain, 'SNS::TopicPolicy').Properties.PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({
        Effect: 'Allow',
        Principal: { Service: 'cloudwatch.amazonaws.com' },
      }),
    );
    expect(plain.ofType('SNS::Subscription')).toEqual([]);
  });
});

describe('the context', () => {
  test('sets origins, throttles, retention and the email', () => {
    expect(only(tuned, 'ApiGatewayV2::Api').Properties.CorsConfiguration).toMatchObject({
      AllowOrigins: ['https://a.example', 'https://b.example'],
      ExposeHeaders: expect.arrayContaining(['etag', 'retry-after']),
    });
    expect(only(tuned, 'ApiGatewayV2::Stage').Properties).toMatchObject({
      DefaultRouteSettings: { ThrottlingRateLimit: 50, ThrottlingBurstLimit: 60 },
      RouteSettings: {
        'POST /v1/players': { ThrottlingRateLimit: 0.1, ThrottlingBurstLimit: 1 },
        'POST /v1/dungeon/maps': { ThrottlingRateLimit: 2, ThrottlingBurstLimit: 20 },
      },
    });
    expect(
      tuned.ofType('Logs::LogGroup').map(({ Properties }) => Properties.RetentionInDays),
    ).toEqual([7, 7, 7]);
    expect(only(tuned, 'SNS::Subscription').Properties.Endpoint).toBe('ops@example.com');
  });

  test('raises the memory of all functions, and that of the heavy ones further', () => {
    const sizes = functionsOf(tuned).map(({ Properties }) => Properties);
    expect(
      sizes.flatMap(({ Description, MemorySize }) =>
        MemorySize === 1024 ? [] : `${Description} ${MemorySize}`,
      ),
    ).toEqual(['dungeon.upload-map 1769', 'dungeon.get-map 1769']);
  });

  test('gives the bound on invitations to the functions that invite', () => {
    const boundIn = (assembly) =>
      functionsOf(assembly).find(({ Properties }) => Properties.Description === 'cards.start')
        .Properties.Environment.Variables.PENDING_INVITATIONS;
    expect([boundIn(plain), boundIn(tuned)]).toEqual([undefined, '2']);
  });

  test("sets the gateway's alarm at nine tenths of each throttle, whether or not a 429 is logged", () => {
    const { Properties: alarm } = tuned.resources.find(({ id }) =>
      id.includes('.GatewayThrottles'),
    );
    const [{ Expression }, ...metrics] = alarm.Metrics;
    expect([Expression, alarm.Threshold, alarm.ComparisonOperator]).toEqual([
      'MAX([FILL(refused, 0) / 20, FILL(requests, 0) / 2700, FILL(signUps, 0) / 5, FILL(uploads, 0) / 108])',
      1,
      'GreaterThanOrEqualToThreshold',
    ]);
    const sourceOf = ({ Namespace, MetricName }) =>
      tuned
        .ofType('Logs::MetricFilter')
        .find(({ Properties }) => Properties.MetricTransformations[0].MetricName === MetricName)
        ?.Properties.FilterPattern.match(/(?<== ")[^"]+/g) ?? `${Namespace} ${MetricName}`;
    const throttled = Object.entries(only(tuned, 'ApiGatewayV2::Stage').Properties.RouteSettings);
    const routesAt = (rate) =>
      throttled.flatMap(([route, limits]) => (limits.ThrottlingRateLimit === rate ? route : []));
    expect(
      metrics.map(({ Id, MetricStat: { Metric, Stat, Period } }) => [
        Id,
        Stat,
        Period,
        sourceOf(Metric),
      ]),
    ).toEqual([
      ['refused', 'Sum', 60, ['429']],
      ['requests', 'Sum', 60, 'AWS/ApiGateway Count'],
      ['signUps', 'Sum', 60, routesAt(0.1)],
      ['uploads', 'Sum', 60, routesAt(2)],
    ]);
  });

  test('gives the daily limits to the functions that count, and the code to those that make players', () => {
    const having = (assembly, variable) =>
      functionsOf(assembly).flatMap(({ Properties: { Description, Environment } }) => {
        const value = Environment.Variables[variable];
        return value ? `${Description} ${value.length < 9 ? value : ''}`.trim() : [];
      });
    expect(having(plain, 'DAILY_LIMIT')).toEqual([]);
    expect(having(tuned, 'DAILY_LIMIT').filter((line) => !line.endsWith('.start 50'))).toEqual([
      'dungeon.upload-entity-set 5',
      'dungeon.upload-map 5',
      'cards.rematch 50',
      'cards.join-queue 50',
    ]);
    expect(having(tuned, 'DAILY_LIMIT')).toHaveLength(9);
    expect(having(tuned, 'SIGN_UP_CODE_HASH')).toEqual(['players.sign-up', 'players.sign-in']);
  });

  test('keeps the sign-up code out of the templates', () => {
    expect(JSON.stringify(tuned.resources)).not.toContain(TUNED.signUpCode);
  });

  test('adopts a table, and makes none', () => {
    expect(tuned.ofType('DynamoDB::Table')).toEqual([]);
    expect(tuned.parameters.TableInUse.Default).toBe('restored');
    expect(
      new Set(
        functionsOf(tuned).map(({ Properties }) => Properties.Environment.Variables.TABLE_NAME),
      ),
    ).toEqual(new Set(['restored']));
    const ladder = functionsOf(tuned).find(
      ({ Properties }) => Properties.Description === 'autobattler.get-ladder',
    );
    expect(grantsOf(tuned, ladder)).toContain(
      `dynamodb:Query ${arnOf('dynamodb', 'table/restored/index/lists')}`,
    );
  });

  test('lets two stages share an account: nothing that must be unique has one name in both', () => {
    const namesIn = ({ resources, stackName }) => [
      stackName,
      ...resources.flatMap(({ Type, Properties = {} }) => {
        const {
          Name,
          LogGroupName,
          DashboardName,
          BucketName,
          RoleName,
          TopicName,
          QueueName,
          AlarmName,
          OriginAccessControlConfig,
          ResponseHeadersPolicyConfig,
        } = Properties;
        // An authorizer's name counts only within its API, and a custom resource names others.
        if (/Authorizer$|^Custom::/.test(Type)) return [];
        return (
          Name ??
          LogGroupName ??
          DashboardName ??
          BucketName ??
          RoleName ??
          TopicName ??
          QueueName ??
          AlarmName ??
          (OriginAccessControlConfig ?? ResponseHeadersPolicyConfig)?.Name ??
          []
        );
      }),
    ];
    expect(namesIn(plain).length).toBeGreaterThan(10);
    expect(namesIn(plain).filter((name) => namesIn(tuned).includes(name))).toEqual([]);
  });
});
