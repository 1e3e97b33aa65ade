// The calls that the SDK makes to SQS, the scheduler and a WebSocket API, answered on loopback.
import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { randomId } from '../../functions/platform/keys.ts';
import { MAX_DELAY_SECONDS } from '../../functions/platform/queue-names.ts';
import { listenOnLoopback, type Listening } from '../loopback.ts';
import type { LocalQueues } from './local-queues.ts';
import type { LocalSockets } from './local-sockets.ts';

type Answer = [status: number, body: object];

interface SendMessage {
  QueueUrl: string;
  MessageBody: string;
  DelaySeconds: number;
}

interface CreateSchedule {
  ScheduleExpression: string;
  Target: { Arn: string; Input: string };
}

/** `GET /` answers with `id`, by which a command tells this endpoint from whatever took its port later. */
export async function startEndpoint(
  queues: LocalQueues,
  sockets: LocalSockets,
): Promise<Listening & { id: string }> {
  const id = randomId();

  async function answer(request: IncomingMessage): Promise<Answer> {
    const { method, url = '', headers } = request;
    const body = await text(request);
    const connection = /\/@connections\/([^/?]+)/.exec(url)?.[1];
    if (connection !== undefined) {
      const name = decodeURIComponent(connection);
      const exists = method === 'DELETE' ? sockets.disconnect(name) : sockets.post(name, body);
      return exists ? [200, {}] : [410, { __type: 'GoneException' }];
    }
    if (headers['x-amz-target'] === 'AmazonSQS.SendMessage')
      return sendMessage(queues, JSON.parse(body) as SendMessage);
    if (url.startsWith('/schedules/'))
      return createSchedule(queues, JSON.parse(body) as CreateSchedule);
    return method === 'GET' && url === '/' ? [200, { id }] : [404, {}];
  }

  const listening = await listenOnLoopback(0, async (request, response) => {
    const [status, body] = await answer(request).catch((error: unknown): Answer => [
      500,
      { message: String(error) },
    ]);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  return { ...listening, id };
}

async function sendMessage(queues: LocalQueues, input: SendMessage): Promise<Answer> {
  const { QueueUrl, MessageBody, DelaySeconds } = input;
  if (!Number.isInteger(DelaySeconds) || DelaySeconds < 0 || DelaySeconds > MAX_DELAY_SECONDS) {
    return [400, { __type: 'InvalidParameterValue', message: 'DelaySeconds is out of range.' }];
  }
  await queues.add(QueueUrl.replace(/^.*\//, ''), MessageBody, Date.now() + DelaySeconds * 1000);
  const MD5OfMessageBody = createHash('md5').update(MessageBody).digest('hex');
  return [200, { MessageId: randomId(), MD5OfMessageBody }];
}

async function createSchedule(
  queues: LocalQueues,
  { ScheduleExpression, Target }: CreateSchedule,
): Promise<Answer> {
  const time = Date.parse(ScheduleExpression.replace(/^at\((.*)\)$/, '$1Z'));
  await queues.add(Target.Arn.replace(/^.*:/, ''), Target.Input, time);
  return [200, { ScheduleArn: randomId() }];
}
