import { createHash } from 'node:crypto';
import { Duration, NestedStack } from 'aws-cdk-lib';
import { Rule, RuleTargetInput, Schedule } from 'aws-cdk-lib/aws-events';
import { SqsQueue } from 'aws-cdk-lib/aws-events-targets';
import { PolicyDocument, PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { EventSourceMapping, type Function as LambdaFunction } from 'aws-cdk-lib/aws-lambda';
import { CfnScheduleGroup } from 'aws-cdk-lib/aws-scheduler';
import { Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import type { Construct } from 'constructs';
import { MAX_DELIVERIES, SWEEP_QUEUE } from '../functions/platform/queue-names.ts';
import type { ScheduleTarget } from '../functions/platform/schedules.ts';
import { makeFunction, type Access, type Platform } from './make-function.ts';
import type { WorkerPlan } from './project/background-plans.ts';
import type { FunctionPlan } from './project/function-plan.ts';

/** SQS's longest. */
const RETENTION = Duration.days(14);
const SECURED = { encryption: QueueEncryption.SQS_MANAGED, enforceSSL: true };

/**
 * A queue for each worker, and what they share. The queues have names of our choosing, so one
 * prefix tells a function where all of them are, however many games there are.
 */
export class QueuesStack extends NestedStack {
  readonly deadLetters: Queue;
  private readonly prefix: string;
  private readonly schedulerRole: Role | undefined;

  constructor(scope: Construct, stage: string, workers: readonly WorkerPlan[]) {
    super(scope, 'Queues');
    // A name holds 80 characters, and the digest keeps two long stages apart.
    const digest = createHash('sha256').update(stage).digest('hex').slice(0, 6);
    this.prefix = `turnkeep-${stage.slice(0, 24)}-${digest}-`;
    this.deadLetters = new Queue(this, 'DeadLetters', {
      ...SECURED,
      queueName: `${this.prefix}dead-letters`,
      retentionPeriod: RETENTION,
    });
    for (const { queue, sizing } of workers) {
      const made = new Queue(this, queue, {
        ...SECURED,
        queueName: this.prefix + queue,
        retentionPeriod: RETENTION,
        // Also the pause before a failed message is delivered again.
        visibilityTimeout: Duration.seconds(2 * sizing.timeoutSeconds),
        deadLetterQueue: { queue: this.deadLetters, maxReceiveCount: MAX_DELIVERIES },
      });
      // This is how a block from the command line, which only writes to the table, is noticed.
      if (queue === SWEEP_QUEUE) {
        const target = new SqsQueue(made, { message: RuleTargetInput.fromObject({}) });
        new Rule(this, 'Sweeps', {
          schedule: Schedule.rate(Duration.minutes(1)),
          targets: [target],
        });
      }
    }
    const scheduled = workers.filter(({ usesScheduler }) => usesScheduler);
    this.schedulerRole = scheduled.length > 0 ? this.makeScheduler(scheduled) : undefined;
  }

  /** Makes a worker's function in another stack, and feeds it from its queue. */
  addWorker(scope: Construct, platform: Platform, plan: WorkerPlan): LambdaFunction {
    const lambda = makeFunction(scope, platform, plan);
    new EventSourceMapping(lambda, 'Source', {
      target: lambda,
      eventSourceArn: this.arnOf(plan.queue),
      // So that a hook that hangs or crashes takes no other message with it.
      batchSize: 1,
      reportBatchItemFailures: true,
      maxConcurrency: plan.maxConcurrency,
    });
    return lambda;
  }

  accessFor({
    queues,
    hookNames,
    usesScheduler,
    queue,
  }: FunctionPlan & Partial<WorkerPlan>): Access {
    const access: Access = { statements: [], environment: {} };
    const allow = (actions: string[], resources: string[]): unknown =>
      access.statements.push(new PolicyStatement({ actions, resources }));
    if (queue)
      allow(
        ['sqs:ReceiveMessage', 'sqs:DeleteMessage', 'sqs:GetQueueAttributes'],
        [this.arnOf(queue)],
      );
    if (queues.length > 0) {
      allow(
        ['sqs:SendMessage'],
        queues.map((name) => this.arnOf(name)),
      );
      access.environment.QUEUE_URL_PREFIX = `https://sqs.${this.region}.${this.urlSuffix}/${this.account}/${this.prefix}`;
    }
    if (hookNames.length > 0) access.environment.HOOK_NAMES = hookNames.join();
    if (usesScheduler && this.schedulerRole) {
      const { roleArn } = this.schedulerRole;
      const target: ScheduleTarget = { group: this.group, roleArn, queueArnPrefix: this.arnOf('') };
      allow(
        ['scheduler:CreateSchedule'],
        [
          this.formatArn({
            service: 'scheduler',
            resource: 'schedule',
            resourceName: `${this.group}/*`,
          }),
        ],
      );
      allow(['iam:PassRole'], [roleArn]);
      access.environment.SCHEDULE_TARGET = JSON.stringify(target);
      access.wildcards = "A schedule's name is not known in advance.";
    }
    return access;
  }

  private get group(): string {
    return `${this.prefix}timers`;
  }

  private makeScheduler(workers: readonly WorkerPlan[]): Role {
    new CfnScheduleGroup(this, 'Schedules', { name: this.group });
    const sending = new PolicyStatement({
      actions: ['sqs:SendMessage'],
      resources: workers.map(({ queue }) => this.arnOf(queue)),
    });
    return new Role(this, 'SchedulerRole', {
      assumedBy: new ServicePrincipal('scheduler.amazonaws.com', {
        conditions: { StringEquals: { 'aws:SourceAccount': this.account } },
      }),
      inlinePolicies: { declared: new PolicyDocument({ statements: [sending] }) },
    });
  }

  private arnOf(queue: string): string {
    return this.formatArn({ service: 'sqs', resource: this.prefix + queue });
  }
}
