import { NestedStack } from 'aws-cdk-lib';
import { HttpMethod, HttpRoute, HttpRouteKey } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { Construct } from 'constructs';
import type { Action } from '../api/action.ts';
import { playerActions } from '../api/players.ts';
import { sizingOf } from '../functions/platform/sizing.ts';
import { hashOf } from '../functions/players/player-store.ts';
import { acknowledge } from './acknowledge.ts';
import type { Gateway } from './gateway.ts';
import { makeFunction, type Hosting } from './make-function.ts';
import type { Settings } from './settings.ts';

interface ActionsStackProps {
  actions: readonly Action[];
  gateway: Gateway;
  hosting: Hosting;
  settings: Settings;
}

/** One group's functions and routes. A stack holds 500 resources, and an action takes five. */
export class ActionsStack extends NestedStack {
  constructor(scope: Construct, group: string, props: ActionsStackProps) {
    super(scope, group);
    for (const action of props.actions) this.addAction(action, props);
  }

  private addAction(action: Action, { gateway, hosting, settings }: ActionsStackProps): void {
    const { name, table } = action;
    const code = action === playerActions.signUp ? settings.signUpCode : undefined;
    const environment = code === undefined ? {} : { SIGN_UP_CODE_HASH: hashOf(code) };
    const lambda = makeFunction(this, hosting, { name, table, environment, ...sizingOf(action) });
    const route = new HttpRoute(this, `${name}.route`, {
      httpApi: gateway.api,
      routeKey: HttpRouteKey.with(action.path, HttpMethod[action.method]),
      integration: new HttpLambdaIntegration('Integration', lambda),
      authorizer: action.access === 'token' ? gateway.authorizer : undefined,
    });
    if (action.access === 'public') {
      acknowledge(route, { APIG4: `Public by contract, and throttled: ${action.summary}.` });
    }
  }
}
