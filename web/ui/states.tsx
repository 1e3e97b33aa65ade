// What shows in place of content: while it loads, when there is none, and when it failed.
import type { ComponentChildren, VNode } from 'preact';
import { ApiError } from '../../api/client.ts';
import { Icon } from '../art/icon.tsx';
import type { IconName } from '../art/icons.ts';
import type { Loading } from '../lib/use-load.ts';
import { Button } from './button.tsx';

export function Spinner(): VNode {
  return (
    <p class="state loading" role="status">
      <Icon name="die" />
      Loading…
    </p>
  );
}

export function Empty({ icon, children }: { icon: IconName; children: ComponentChildren }): VNode {
  return (
    <p class="state">
      <Icon name={icon} />
      <span>{children}</span>
    </p>
  );
}

export function Alert({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="alert" role="alert">
      <Icon name="warning" />
      <div class="stack tight">{children}</div>
    </div>
  );
}

export interface Fault {
  path: string;
  message: string;
}

export function faultsOf(error: unknown): Fault[] {
  return (error instanceof ApiError && error.problem?.errors) || [];
}

export function FaultList({ faults }: { faults: Fault[] }): VNode {
  return (
    <ul class="faults">
      {faults.map(({ path, message }) => (
        <li key={path + message}>
          {path && <code>{path}</code>} {message}
        </li>
      ))}
    </ul>
  );
}

export function Failure({ error, retry }: { error: unknown; retry?: () => unknown }): VNode | null {
  if (error === undefined) return null;
  const faults = faultsOf(error);
  return (
    <Alert>
      {faults.length > 0 ? <FaultList faults={faults} /> : <p>{messageOf(error)}</p>}
      {retry && (
        <div>
          <Button onClick={() => void retry()}>Try again</Button>
        </div>
      )}
    </Alert>
  );
}

function messageOf(error: unknown): string {
  if (error instanceof ApiError && error.code === 'network') return 'The server does not answer.';
  return error instanceof Error ? error.message : 'Something went wrong.';
}

interface LoadedProps<Value> {
  from: Loading<Value>;
  children: (value: Value) => ComponentChildren;
}

export function Loaded<Value>({ from, children }: LoadedProps<Value>): VNode {
  const { value, error, reload } = from;
  return (
    <>
      <Failure error={error} retry={reload} />
      {value === undefined ? error === undefined && <Spinner /> : children(value)}
    </>
  );
}
