// What a program generated from an earlier OpenAPI document would trip over in a later one.

const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'];

export function breaksBetween(earlier, later) {
  const [was, is] = [earlier, later].map((document) => dereferenced(document.paths, document));
  return Object.entries(was).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) =>
      operationBreaks(operation, is[path]?.[method]).map((what) => `${method} ${path}: ${what}`),
    ),
  );
}

export function dereferenced(value, document) {
  if (Array.isArray(value)) return value.map((item) => dereferenced(item, document));
  if (typeof value !== 'object' || value === null) return value;
  const steps = value.$ref?.split('/').slice(1);
  const fields = Object.entries(steps?.reduce((node, step) => node[step], document) ?? value);
  return Object.fromEntries(fields.map(([key, field]) => [key, dereferenced(field, document)]));
}

function operationBreaks(was, is) {
  if (!is) return ['is gone'];
  const isPublic = ({ security }) =>
    security.length === 0 || security.some((scheme) => Object.keys(scheme).length === 0);
  const parametersOf = ({ parameters = [] }) => ({
    properties: Object.fromEntries(parameters.map((one) => [`${one.in} ${one.name}`, one.schema])),
    required: parameters.filter(({ required }) => required).map((one) => `${one.in} ${one.name}`),
  });
  const contentBreaks = (old, present, direction, place) =>
    Object.entries(old?.content ?? {}).flatMap(([type, { schema }]) =>
      schemaBreaks(schema, present?.content?.[type]?.schema, direction, place),
    );
  return [
    ...(was.operationId === is.operationId ? [] : ['has another id']),
    ...(isPublic(was) && !isPublic(is) ? ['needs a token'] : []),
    ...schemaBreaks(parametersOf(was), parametersOf(is), 'request', 'parameters'),
    ...contentBreaks(was.requestBody, is.requestBody, 'request', 'body'),
    ...Object.entries(was.responses).flatMap(([status, response]) =>
      is.responses[status]
        ? contentBreaks(response, is.responses[status], 'reply', status)
        : [`${status} is gone`],
    ),
  ];
}

/** Each kind of value that was taken must still be taken, and each field that was given, given. */
function schemaBreaks(was, is, direction, place) {
  if (is === undefined) return [`${place} is gone`];
  return branchesOf(was).flatMap((old) => {
    const attempts = branchesOf(is).map((present) => branchBreaks(old, present, direction, place));
    return attempts.toSorted((first, second) => first.length - second.length)[0];
  });
}

function branchesOf({ anyOf, oneOf, allOf, ...schema }) {
  const merged = (first, second) => ({
    ...first,
    ...second,
    properties: { ...first.properties, ...second.properties },
    required: [...(first.required ?? []), ...(second.required ?? [])],
  });
  const combined = (branches, part) =>
    branches.flatMap((first) => branchesOf(part).map((second) => merged(first, second)));
  return (allOf ?? []).reduce(combined, (anyOf ?? oneOf)?.flatMap(branchesOf) ?? [schema]);
}

function branchBreaks(was, is, direction, place) {
  const valuesOf = (schema) => ('const' in schema ? [schema.const] : schema.enum);
  const missing = (values, among) => (values ?? []).filter((value) => !among?.includes(value));
  const loosensTo = (bounds, isLooser) =>
    bounds.every((name) => is[name] === undefined || isLooser(is[name], was[name]));
  const isNoStricter =
    loosensTo(LOWER_BOUNDS, (present, old) => present <= old) &&
    loosensTo(UPPER_BOUNDS, (present, old) => present >= old) &&
    (is.pattern === undefined || is.pattern === was.pattern) &&
    (!valuesOf(is) || valuesOf(was) !== undefined);
  const faults = [
    was.type !== undefined && String(was.type) !== String(is.type) && 'has another type',
    valuesOf(is) && missing(valuesOf(was), valuesOf(is)).length > 0 && 'lost a value',
    direction === 'request' && !isNoStricter && 'is stricter',
    ...(direction === 'request'
      ? missing(is.required, was.required).map((name) => `needs ${name}`)
      : missing(was.required, is.required).map((name) => `may lack ${name}`)),
  ];
  const inner = (name) =>
    typeof was[name] === 'object' ? schemaBreaks(was[name], is[name], direction, `${place}[]`) : [];
  return [
    ...faults.filter(Boolean).map((fault) => `${place} ${fault}`),
    ...Object.entries(was.properties ?? {}).flatMap(([name, field]) =>
      schemaBreaks(field, is.properties?.[name], direction, `${place}.${name}`),
    ),
    ...inner('items'),
    ...inner('additionalProperties'),
  ];
}
