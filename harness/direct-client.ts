// A client of the SDK that calls a stand-in in this process needs no headers, signature or retries.
const NETWORK_STEPS = [
  'getUserAgent',
  'hostHeader',
  'contentLength',
  'recursionDetection',
  'logger',
  'httpAuthScheme',
  'httpSigning',
  'retry',
];

interface SdkClient {
  middlewareStack: { remove(name: string): boolean };
}

export function withoutNetworkSteps<Client extends SdkClient>(client: Client): Client {
  for (const step of NETWORK_STEPS) client.middlewareStack.remove(`${step}Middleware`);
  return client;
}
