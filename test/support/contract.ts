import { Ajv2020 } from 'ajv/dist/2020.js';
import { makeOpenApi } from '../../api/openapi.ts';
import { makeRouter } from '../../harness/gateway/routes.ts';
import auction from '../fixtures/games/auction.ts';
import { actionsOf, GAMES } from './games.ts';
import { gauntlet } from './gauntlet.ts';
import { highest } from './highest.ts';

const ACTIONS = actionsOf([...Object.values(GAMES), auction, gauntlet, highest]);
const document = JSON.parse(JSON.stringify(makeOpenApi(ACTIONS)));
const ajv = new Ajv2020({ strict: false });
const validators = new Map();
const findRoute = makeRouter(ACTIONS);

function validatorFor(schema) {
  if (!validators.has(schema)) {
    validators.set(schema, ajv.compile({ ...schema, components: document.components }));
  }
  return validators.get(schema);
}

function routeOf(method, url) {
  try {
    return findRoute(method, new URL(url).pathname)?.route;
  } catch {
    return undefined;
  }
}

/** Throws unless the OpenAPI document describes this reply. */
export function checkContract(method, url, { status, headers, body }) {
  const route = routeOf(method, url);
  if (!route) return;
  const fail = (why) => {
    throw new Error(`${route.name} answered ${status}, ${why}: ${JSON.stringify(body)}`);
  };
  const response = document.paths[route.path][method.toLowerCase()].responses[status];
  if (!response) fail('which its reference does not list');
  if (!response.content) return;
  const type = headers.get('content-type')?.split(';')[0];
  if (!response.content[type]) fail(`as ${type}, which its reference does not list`);
  const validate = validatorFor(response.content[type].schema);
  if (!validate(body)) fail(ajv.errorsText(validate.errors));
  if (body.code && !response.description.includes(`\`${body.code}\``))
    fail('with an unlisted code');
}
