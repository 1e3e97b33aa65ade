import { CfnOutput, RemovalPolicy, Stack } from 'aws-cdk-lib';
import { Table } from 'aws-cdk-lib/aws-dynamodb';
import { LogGroup } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import { groupOf, type Action } from '../api/action.ts';
import { ActionsStack } from './actions-stack.ts';
import { DataStack } from './data-stack.ts';
import { Gateway } from './gateway.ts';
import type { Hosting } from './make-function.ts';
import { MonitoringStack } from './monitoring-stack.ts';
import type { Settings } from './settings.ts';
import { WebStack } from './web-stack.ts';

interface TurnkeepProps {
  settings: Settings;
  actions: readonly Action[];
  functionsFolder: string;
  webFolder: string;
}

export class TurnkeepStack extends Stack {
  constructor(scope: Construct, { settings, actions, functionsFolder, webFolder }: TurnkeepProps) {
    super(scope, `Turnkeep-${settings.stage}`, { description: 'Turn-based games on Lambda' });
    const logGroup = (name: string): LogGroup =>
      new LogGroup(this, `${name}Log`, {
        logGroupName: `/turnkeep/${settings.stage}/${name}`,
        retention: settings.logRetentionDays,
        removalPolicy: RemovalPolicy.DESTROY,
      });

    const hosting: Hosting = {
      table: settings.tableName
        ? Table.fromTableName(this, 'AdoptedTable', settings.tableName)
        : new DataStack(this).table,
      logGroup: logGroup('battles'),
      metricsNamespace: `Turnkeep/${settings.stage}`,
      functionsFolder,
    };
    const accessLog = logGroup('access');
    const gateway = new Gateway(this, { settings, actions, hosting, accessLog });
    for (const group of new Set(actions.map(groupOf))) {
      const own = actions.filter((action) => groupOf(action) === group);
      const stack = new ActionsStack(this, group, { actions: own, gateway, hosting, settings });
      // A stage cannot throttle a route that does not exist yet.
      if (stack.nestedStackResource) gateway.stage.addResourceDependency(stack.nestedStackResource);
    }

    const { api } = gateway;
    const web = new WebStack(this, { api, webFolder });
    const name = this.stackName;
    const monitoring = new MonitoringStack(this, { name, api, accessLog, hosting, settings });

    const outputs = {
      ApiUrl: api.apiEndpoint,
      WebUrl: web.url,
      TableName: hosting.table.tableName,
      BattleLog: hosting.logGroup.logGroupName,
      Dashboard: name,
      AlarmTopic: monitoring.topic.topicArn,
    };
    for (const [id, value] of Object.entries(outputs)) new CfnOutput(this, id, { value });
  }
}
