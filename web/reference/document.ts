// As much of OpenAPI as the reference reads.

export interface Schema {
  $ref?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  items?: Schema;
  oneOf?: Schema[];
  anyOf?: Schema[];
  allOf?: Schema[];
  not?: Schema;
}

export interface Payload {
  description?: string;
  content?: Record<string, { schema: Schema }>;
}

interface Declared {
  operationId: string;
  summary: string;
  tags: string[];
  security: unknown[];
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
}

export interface ApiDocument {
  info: { description: string };
  paths: Record<string, Record<string, Declared>>;
}

export interface Operation extends Declared {
  method: string;
  path: string;
}

export function operationsOf({ paths }: ApiDocument): Operation[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, declared]) => ({ ...declared, method, path })),
  );
}
