// Runs one bundle in a process of its own, as Lambda does, so that its CPU is counted alone.
const context = () => ({ awsRequestId: 'bench', getRemainingTimeInMillis: () => 10_000 });
let handler;

async function run(events) {
  const before = process.cpuUsage();
  const durations = [];
  for (const event of events) {
    const startedAt = performance.now();
    handler ??= (await import(process.argv[2])).handler;
    const result = await handler(event, context());
    durations.push(performance.now() - startedAt);
    if (result.statusCode >= 300 || result.isAuthorized === false) throw new Error(result.body);
  }
  const { user, system } = process.cpuUsage(before);
  return { durations, cpuMs: (user + system) / 1000 / events.length };
}

process.on('message', (events) => void run(events).then((result) => process.send(result)));
