import { createHash } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { listenOnLoopback } from '../../harness/loopback.ts';

function describe({ method, url, headers }, body) {
  const credential = /Credential=([^/]+)/.exec(headers.authorization)?.[1];
  const connection = /@connections\/(.+)/.exec(url)?.[1];
  const input = body && JSON.parse(body);
  const call = { credential, url, input };
  if (connection)
    return { ...call, kind: method === 'POST' ? 'post' : 'close', connection, message: input };
  const { QueueUrl, MessageBody, Target } = input;
  const [kind, queue, message] = Target
    ? ['schedule', Target.Arn, Target.Input]
    : ['send', QueueUrl, MessageBody];
  return { ...call, kind, queue: queue.replace(/^.*[/:]/, ''), message: JSON.parse(message) };
}

/** What the service would answer if it took the message. */
export const accepted = ({ input }) => ({
  status: 200,
  body: JSON.stringify({
    MD5OfMessageBody: createHash('md5')
      .update(input.MessageBody ?? '')
      .digest('hex'),
  }),
});

/**
 * Stands between the handlers and the sockets and queues. `intercept(call, forward)` may answer in
 * their place, with `{status, body}`, with 'drop' to cut the line, or with 'hang'.
 */
export async function startMessageProxy(target) {
  const proxy = { intercept: undefined, calls: [] };
  const server = await listenOnLoopback(0, async (request, response) => {
    const { method, url, headers } = request;
    const sent = await text(request);
    const call = describe(request, sent);
    call.forward = async (changes) => {
      const body = changes ? JSON.stringify({ ...call.input, ...changes }) : sent || undefined;
      const reply = await fetch(target + url, {
        method,
        body,
        headers: { 'x-amz-target': headers['x-amz-target'] ?? '' },
      });
      return { status: reply.status, body: await reply.text() };
    };
    proxy.calls.push(call);
    const reply = await (proxy.intercept?.(call, call.forward) ?? call.forward());
    if (reply === 'hang') return;
    if (reply === 'drop') throw new Error('Dropped on purpose.');
    response.writeHead(reply.status, { 'content-type': 'application/json' }).end(reply.body);
  });

  return Object.assign(proxy, server, {
    /** The calls of one kind about one match. */
    about: ({ id }, kind) =>
      proxy.calls.filter((call) => call.kind === kind && JSON.stringify(call.message).includes(id)),
    /** Puts a message into a queue, to be delivered at once. */
    deliver: ({ queue, message }) =>
      fetch(target, {
        method: 'POST',
        headers: { 'x-amz-target': 'AmazonSQS.SendMessage' },
        body: JSON.stringify({
          QueueUrl: queue,
          MessageBody: JSON.stringify(message),
          DelaySeconds: 0,
        }),
      }),
    async during(intercept, work) {
      proxy.intercept = intercept;
      return work().finally(() => (proxy.intercept = undefined));
    },
  });
}
