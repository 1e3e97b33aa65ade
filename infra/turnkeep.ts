import { join, resolve } from 'node:path';
import { CfnOutput, RemovalPolicy, Stage, type CfnResource } from 'aws-cdk-lib';
import type { HttpApi, IHttpRouteAuthorizer } from 'aws-cdk-lib/aws-apigatewayv2';
import { Table, type ITable } from 'aws-cdk-lib/aws-dynamodb';
import type { Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import { LogGroup } from 'aws-cdk-lib/aws-logs';
import { Construct } from 'constructs';
import { groupOf, type Action } from '../api/action.ts';
import type { HookName } from '../core/engine/hooks.ts';
import { rulesOf } from '../core/engine/rules.ts';
import { parseInput } from '../core/engine/validation/parse-input.ts';
import { ActionsStack } from './actions-stack.ts';
import { bundleFunctions } from './bundle-functions.ts';
import { requireContinuity } from './continuity.ts';
import { DataStack } from './data-stack.ts';
import { addDeploymentCheck, CHECK_PLAN } from './deployment-check.ts';
import { pointAtApi, pointAtWeb, type Domain } from './domain.ts';
import { Gateway } from './gateway.ts';
import type { Platform } from './make-function.ts';
import { MonitoringStack } from './monitoring-stack.ts';
import { claimPlace } from './place.ts';
import { AUTHORIZER_PLAN, CONNECT_PLAN, planWorkers } from './project/background-plans.ts';
import { findConfig } from './project/project.ts';
import { planRoutes } from './project/route-plans.ts';
import { UserError } from './project/user-error.ts';
import { QueuesStack } from './queues-stack.ts';
import { releaseForSynthesis } from './release.ts';
import { settingsSchema, type SettingsProps } from './settings.ts';
import { SocketApi } from './socket-api.ts';
import { WebStack } from './web-stack.ts';

/** An HTTP API's quota, which AWS does not raise. */
const MAX_INTEGRATIONS = 300;

/**
 * What to deploy, and how.
 *
 * @example
 * const props: TurnkeepProps = { config: 'turnkeep.config.ts', web: false, signUpRate: 5 };
 */
export interface TurnkeepProps extends SettingsProps {
  /**
   * The path of the config that lists the games.
   *
   * @default the working folder's `turnkeep.config.ts`, or without one the five built-in games
   */
  config?: string | undefined;
  /**
   * A name of your own for the browser client and the API, or without `web` for the API alone.
   *
   * @default the addresses that AWS assigns
   */
  domain?: Domain | undefined;
}

/**
 * A whole backend for the configured games: a table, an HTTP API with one Lambda an action, a
 * WebSocket API, timers, the browser client and monitoring.
 * Its table goes by its id and its place in the stack, so a deployment that changes them is refused.
 *
 * @example
 * const stack = new Stack(new App(), 'MyGames');
 * new Turnkeep(stack, 'Default', { config: 'turnkeep.config.ts' });
 */
export class Turnkeep extends Construct {
  /** Its address is `api.apiEndpoint`. You may add routes of your own outside `/v1`. */
  readonly api: HttpApi;
  /** Holds all that Turnkeep stores. It is the one that `tableName` names, if that is given. */
  readonly table: ITable;
  /**
   * The function of each hook that the config's `hooks` file exports.
   *
   * @example
   * if (turnkeep.hooks.onFinish) rewards.grantWriteData(turnkeep.hooks.onFinish);
   */
  readonly hooks: Partial<Record<HookName, LambdaFunction>> = {};
  readonly #gateway: Gateway;

  constructor(scope: Construct, id: string, { config, domain, ...given }: TurnkeepProps = {}) {
    super(scope, id);
    const settings = parseInput(settingsSchema, given);
    const { project, notice } = releaseForSynthesis(findConfig(config));
    if (notice) console.warn(notice);
    const games = project.games.map(({ game }) => rulesOf(game));
    const routes = planRoutes(project);
    const workers = planWorkers(project, settings);
    const actions = routes.map(({ action }) => action);
    assertFitsOneApi(actions);
    const place = claimPlace(this, settings.stage);
    requireContinuity(place, settings.tableName);
    const { stage } = place;
    const name = `Turnkeep-${stage}`;
    const bundles = resolve(Stage.of(this)?.outdir ?? 'cdk.out', 'bundles', this.node.addr);
    bundleFunctions(join(bundles, 'functions'), [
      AUTHORIZER_PLAN,
      CONNECT_PLAN,
      CHECK_PLAN,
      ...routes,
      ...workers,
    ]);

    const logGroup = (kind: string, logGroupName: string): LogGroup =>
      new LogGroup(this, `${kind}Log`, {
        logGroupName,
        retention: settings.logRetentionDays,
        removalPolicy: RemovalPolicy.DESTROY,
      });
    let data: DataStack | undefined;
    if (settings.tableName === undefined) {
      data = new DataStack(this);
      this.table = data.table;
    } else {
      this.table = Table.fromTableName(this, 'AdoptedTable', settings.tableName);
    }
    const sockets = new SocketApi(this, name);
    const queues = new QueuesStack(this, stage, workers);
    const platform: Platform = {
      table: this.table,
      logGroup: logGroup('battles', `/turnkeep/${stage}/battles`),
      metricsNamespace: `Turnkeep/${stage}`,
      settings,
      functionsFolder: join(bundles, 'functions'),
      services: [sockets, queues],
    };
    // Under any other name, the group would take up room in a policy that the whole account shares.
    const accessLog = logGroup('gateway', `/aws/vendedlogs/turnkeep/${stage}/access`);
    // Releases up to 0.2.0 logged here, and CloudFormation would delete their lines with the group.
    logGroup('access', `/turnkeep/${stage}/access`);
    const gateway = new Gateway(this, { name, actions, platform, accessLog });
    const { api } = gateway;
    this.api = api;
    this.#gateway = gateway;

    const groups = [...new Set(actions.map(groupOf))].map((group) => {
      const isOwn = (plan: { name: string }): boolean => groupOf(plan) === group;
      const stack = new ActionsStack(this, group, {
        routes: routes.filter(isOwn),
        gateway,
        platform,
      });
      for (const plan of workers.filter(isOwn)) {
        const lambda = queues.addWorker(stack, platform, plan);
        if (plan.subject && 'hook' in plan.subject) this.hooks[plan.subject.hook] = lambda;
      }
      return stack;
    });
    const check = addDeploymentCheck(this, stage, platform, project.games);
    // API Gateway refuses too many changes at once, and a stage cannot throttle a route that does
    // not exist yet.
    const socketStage = sockets.open(platform).node.defaultChild as CfnResource;
    const stacks = [queues, ...groups].map(({ nestedStackResource }) => nestedStackResource);
    deployInOrder([socketStage, check, ...stacks, gateway.stage]);

    const web =
      settings.web === false
        ? undefined
        : new WebStack(this, {
            api,
            socketHost: sockets.host,
            project,
            files: settings.web,
            domain,
            bundles,
          });
    // CloudFront refuses an account that is not verified, and a rollback would leave the table behind.
    deployInOrder([web?.nestedStackResource, data?.nestedStackResource]);
    if (domain && web) pointAtWeb(this, domain, web.distribution);
    else if (domain) pointAtApi(this, domain, gateway);
    const monitoring = settings.monitoring
      ? new MonitoringStack(this, {
          name,
          api,
          actions,
          games,
          deadLetters: queues.deadLetters,
          accessLog,
          platform,
        })
      : undefined;

    const outputs = {
      ApiUrl: domain && !web ? `https://${domain.name}` : api.apiEndpoint,
      WebUrl: web && `https://${domain?.name ?? web.distribution.distributionDomainName}`,
      TableName: this.table.tableName,
      BattleLog: platform.logGroup.logGroupName,
      DeadLetterQueue: queues.deadLetters.queueUrl,
      Dashboard: monitoring && name,
      AlarmTopic: monitoring?.topic.topicArn,
    };
    for (const [output, value] of Object.entries(outputs)) {
      if (value !== undefined) new CfnOutput(this, output, { value });
    }
  }

  /** Checks a player's token, and gives a route `id` and `name` in `requestContext.authorizer.lambda`. */
  get authorizer(): IHttpRouteAuthorizer {
    return this.#gateway.strictAuthorizer;
  }
}

/** Has CloudFormation make each resource only once the one before it is made. */
function deployInOrder(resources: readonly (CfnResource | undefined)[]): void {
  const present = resources.filter((resource) => resource !== undefined);
  for (const [index, earlier] of present.slice(0, -1).entries()) {
    present[index + 1]?.addResourceDependency(earlier);
  }
}

function assertFitsOneApi(actions: readonly Action[]): void {
  const [firstTooMany] = actions.slice(MAX_INTEGRATIONS);
  if (!firstTooMany) return;
  throw new UserError(
    `These games have ${actions.length} routes, and an HTTP API holds ${MAX_INTEGRATIONS} integrations. Move ${groupOf(firstTooMany)} and the games listed after it to a second Turnkeep.`,
  );
}
