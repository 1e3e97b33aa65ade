// All output goes through here, so that no name or message can carry a terminal's escape codes.
import { Problem } from '../../api/problem.ts';
import { ApiError } from '../../api/send.ts';
import { GameError } from '../../core/engine/game-error.ts';
import { RuleError } from '../../core/engine/rule-error.ts';
import { printable } from '../../core/engine/text.ts';
import { codeOf, UserError } from '../../infra/project/user-error.ts';

// A reader that has had enough, such as `head`, is no error.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
  process.exit();
});

export function print(text = ''): void {
  process.stdout.write(asLines(text));
}

export function printError(text: string): void {
  process.stderr.write(asLines(text));
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Commander repeats what it was given, and an argument may hold a line feed too. */
export function printUsageError(message: string): void {
  const escaped = process.argv.reduce(
    (text, argument) => text.replaceAll(argument, () => printable(argument)),
    message,
  );
  printError(escaped.trimEnd());
}

/** A message for what the user can put right, and a stack for what only we can. */
export function explain(error: unknown): string {
  if (error instanceof ApiError && error.status !== 0) {
    return `The server answered ${error.status}: ${printable(error.message)}`;
  }
  if (!(error instanceof Error)) return String(error);
  const isExpected = [UserError, ApiError, Problem, RuleError, GameError].some(
    (kind) => error instanceof kind,
  );
  return isExpected ? error.message : (error.stack ?? error.message);
}

function asLines(text: string): string {
  return `${text.split('\n').map(printable).join('\n')}\n`;
}
