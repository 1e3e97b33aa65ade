import { readFileSync } from 'node:fs';
import { makeDynamoDbClient } from './dynamodb-client.ts';
import { Table } from './table.ts';

/** All that a function takes from where it runs. Lambda and the harness each supply one. */
export interface Runtime {
  table: Table;
  metricsNamespace: string;
  /** SHA-256 in hex; without it, sign-up is open. */
  signUpCodeHash?: string | undefined;
  writeLog(line: string): void;
  readOpenApi(): string;
}

/** What the stacks set on a function. */
export interface Environment {
  TABLE_NAME?: string;
  METRICS_NAMESPACE?: string;
  SIGN_UP_CODE_HASH?: string;
}

export const OPENAPI_FILE = 'openapi.json';

export function lambdaRuntime(environment: Environment = process.env): Runtime {
  return {
    table: new Table(makeDynamoDbClient(), environment.TABLE_NAME ?? ''),
    metricsNamespace: environment.METRICS_NAMESPACE ?? 'Turnkeep',
    signUpCodeHash: environment.SIGN_UP_CODE_HASH,
    // Lambda would wrap what `console` prints, and CloudWatch then miss the embedded metrics.
    writeLog: (line) => process.stdout.write(`${line}\n`),
    readOpenApi: () => readFileSync(new URL(OPENAPI_FILE, import.meta.url), 'utf8'),
  };
}
