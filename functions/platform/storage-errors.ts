import { Problem } from '../../api/problem.ts';

/** A write to plan again from fresh reads. It did not happen, unless it was still `in-progress`. */
export class WriteRejected extends Error {
  override readonly name = 'WriteRejected';
  readonly reason: 'condition-failed' | 'conflict' | 'throttled' | 'in-progress';

  constructor(reason: WriteRejected['reason'], cause: unknown) {
    super(`The table rejected a write: ${reason}.`, { cause });
    this.reason = reason;
  }
}

interface SdkError extends Error {
  $metadata: { httpStatusCode?: number };
  CancellationReasons?: { Code?: string }[];
}

const THROTTLES = [
  'ProvisionedThroughputExceededException',
  'RequestLimitExceeded',
  'ThrottlingException',
];

// By the name of an error, or by the code of an item in a cancelled transaction.
const REJECTIONS = new Map<string | undefined, WriteRejected['reason']>([
  ['ConditionalCheckFailedException', 'condition-failed'],
  ['ConditionalCheckFailed', 'condition-failed'],
  ['TransactionConflictException', 'conflict'],
  ['TransactionInProgressException', 'in-progress'],
  ['TransactionConflict', 'conflict'],
  ['ProvisionedThroughputExceeded', 'throttled'],
  ['ThrottlingError', 'throttled'],
]);

export function storageUnavailable(cause?: unknown): Problem {
  const detail =
    'Storage did not answer in time, so this may or may not have taken effect. A move, or a create with an Idempotency-Key, is safe to send again.';
  return new Problem('storage-unavailable', detail, {}, cause);
}

/** Sorts what the SDK throws once its own retries are spent. Our own mistakes pass through. */
export function explainStorageError(error: unknown): unknown {
  if (!isSdkError(error)) return error;
  const codes = error.CancellationReasons?.map(({ Code }) => Code) ?? [error.name];
  const reasons = codes.filter((code) => code !== 'None').map((code) => REJECTIONS.get(code));
  if (!reasons.includes(undefined)) {
    const reason = (['condition-failed', 'conflict', 'throttled', 'in-progress'] as const).find(
      (candidate) => reasons.includes(candidate),
    );
    if (reason) return new WriteRejected(reason, error);
  }
  const isOurMistake =
    [400, 403].includes(error.$metadata.httpStatusCode ?? 0) && !THROTTLES.includes(error.name);
  return isOurMistake ? error : storageUnavailable(error);
}

/** Whether DynamoDB will never take this write, as opposed to not now. */
export function isInvalidWrite(error: unknown): boolean {
  if (!isSdkError(error)) return false;
  const codes = error.CancellationReasons?.map(({ Code }) => Code) ?? [error.name];
  return codes.some((code) => code?.startsWith('Validation'));
}

function isSdkError(error: unknown): error is SdkError {
  return typeof error === 'object' && error !== null && '$metadata' in error;
}
