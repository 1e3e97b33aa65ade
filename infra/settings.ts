import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import * as z from 'zod/mini';
import { parseInput } from '../core/engine/parse-input.ts';
import { integer, listOf, numberFrom, withDefault } from '../core/engine/schemas.ts';

/** `-c name=value` gives text, and cdk.json gives JSON; both are taken. */
function fromText<Schema extends z.ZodMiniType>(
  convert: (text: string) => unknown,
  schema: Schema,
): z.ZodMiniType<z.output<Schema>> {
  const converted = z.transform((value) => (typeof value === 'string' ? convert(value) : value));
  return z.pipe(converted, schema as z.ZodMiniType<z.output<Schema>>);
}

function numeric(schema: z.ZodMiniType<number>, fallback: number): z.ZodMiniType<number> {
  const toNumber = (text: string): unknown => (/^\d+(\.\d+)?$/.test(text) ? Number(text) : text);
  return withDefault(fromText(toNumber, schema), fallback);
}

function matching(pattern: RegExp, message: string): z.ZodMiniString<string> {
  return z.string().check(z.regex(pattern, message));
}

const RETENTIONS = Object.values(RetentionDays).filter((days) => typeof days === 'number');
const rate = numberFrom(0.01, 1_000_000);
const origin = matching(
  /^(\*|https?:\/\/[^\s/]+)$/,
  'Must be * or an origin such as https://example.com, with no path or final slash.',
);

const settingsSchema = z.strictObject({
  stage: withDefault(
    matching(
      /^[a-z][a-z0-9-]{0,19}$/,
      'Must be up to 20 small letters, digits and hyphens, a letter first.',
    ),
    'dev',
  ),
  allowedOrigins: withDefault(
    fromText((text) => text.split(',').map((part) => part.trim()), listOf(origin, 1, 50)),
    ['*'],
  ),
  throttleRate: numeric(rate, 200),
  throttleBurst: numeric(integer(1, 1_000_000), 400),
  signUpRate: numeric(rate, 1),
  uploadRate: numeric(rate, 0.5),
  logRetentionDays: numeric(z.literal(RETENTIONS), RetentionDays.ONE_MONTH),
  alarmEmail: z.optional(matching(/^[^\s@]+@[^\s@]+$/, 'Must be an email address.')),
  signUpCode: z.optional(z.string().check(z.minLength(1))),
  tableName: z.optional(matching(/^[\w.-]{3,255}$/, "Must be a table's name, not its ARN.")),
});

export type Settings = z.infer<typeof settingsSchema>;

/** A misspelt `signUpCode` must not quietly leave sign-up open, so unknown names are refused. */
export function parseSettings(context: Record<string, unknown>): Settings {
  const known = Object.keys(settingsSchema.shape).map((name) => name.toLowerCase());
  // The CDK's own keys all have a colon, a slash or a hyphen.
  const isOurs = (key: string): boolean =>
    /^\w+$/.test(key) || known.includes(key.replaceAll('-', '').toLowerCase());
  const ours = Object.entries(context).filter(([key]) => isOurs(key));
  return parseInput(settingsSchema, Object.fromEntries(ours));
}
