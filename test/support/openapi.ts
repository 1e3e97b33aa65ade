import addFormats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { plansOf } from './games.ts';

/** The document that a deployment of these games would serve. */
export function documentOf(games) {
  const plan = plansOf(games).find(({ action }) => action.name === 'service.open-api');
  return JSON.parse(JSON.stringify(plan.document()));
}

/** Gives a function that says what is wrong with a value by one of a document's schemas, if anything. */
export function makeValidator({ components }) {
  const ajv = addFormats(new Ajv2020({ strict: false }));
  // Added once under an id, each named schema is compiled once for all that refer to it.
  ajv.addSchema({ components }, 'api');
  const validators = new Map();
  return (schema, value) => {
    const text = JSON.stringify(schema).replaceAll('"#/components/', '"api#/components/');
    if (!validators.has(text)) validators.set(text, ajv.compile(JSON.parse(text)));
    const validate = validators.get(text);
    return validate(value) ? undefined : ajv.errorsText(validate.errors);
  };
}
