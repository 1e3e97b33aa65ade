// The local gateway in front of one bundle, in a process of its own.
import { startGateway } from '../../harness/gateway/gateway.ts';
import { asLambda } from '../../harness/gateway/lambda.ts';

const [move, authorizer] = await Promise.all(process.argv.slice(2).map((bundle) => import(bundle)));
const { url } = await startGateway({
  port: 0,
  routes: [
    {
      method: 'POST',
      path: '/v1/dungeon/matches/{id}/moves',
      isPublic: false,
      invoke: asLambda(move.handler, 10),
    },
  ],
  authorizer: asLambda(authorizer.handler, 10),
  authorizerCacheSeconds: 30,
});
process.send(url);
