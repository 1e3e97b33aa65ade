// What the page tells a player of what they did. Each message scrolls itself into the window.
import type { ComponentChildren, VNode } from 'preact';
import { ApiError } from '../../api/client.ts';
import { Icon } from '../art/icon.tsx';
import { useReveal } from '../hooks/use-reveal.ts';
import { hasCode } from '../session/api-errors.ts';
import { titled } from '../text/format.ts';
import { Button } from './button.tsx';
import { classes } from './classes.ts';

interface MessageProps {
  children: ComponentChildren;
  /** When this changes, the message is scrolled into the window again. */
  revealKey?: unknown;
}

/** A floating one lies over the page, for trouble that the player did not ask about. */
export function Alert({ children, revealKey, floats }: MessageProps & { floats?: boolean }): VNode {
  return (
    <div
      ref={useReveal<HTMLDivElement>(revealKey)}
      class={classes('alert', floats && 'floating')}
      role="alert"
    >
      <Icon name="warning" />
      <div class="stack tight">{children}</div>
    </div>
  );
}

export function Success({ children, revealKey }: MessageProps): VNode {
  return (
    <div ref={useReveal<HTMLDivElement>(revealKey)} class="alert success" role="status">
      <Icon name="check" />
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

/** A message may name another field, as in `fighters[0]`. */
const ITEM_PATH = /\b[a-z]+\[\d+\]/g;

/** A path within a file of the player's own stays as it is; any other is put in words. */
export function FaultList({ faults, isInFile }: { faults: Fault[]; isInFile?: boolean }): VNode {
  return (
    <ul class="faults">
      {faults.map(({ path, message }) => {
        const place = isInFile ? path : fieldInWords(path);
        return (
          <li key={path + message}>
            {place && (isInFile ? <code>{place}</code> : <strong>{place}:</strong>)}{' '}
            {isInFile
              ? message
              : message.replaceAll(ITEM_PATH, (item) => fieldInWords(item).toLowerCase())}
          </li>
        );
      })}
    </ul>
  );
}

interface FailureProps {
  error: unknown;
  retry?: () => unknown;
  floats?: boolean;
}

export function Failure({ error, retry, floats }: FailureProps): VNode | null {
  if (error === undefined) return null;
  const faults = faultsOf(error);
  return (
    <Alert revealKey={error} floats={floats}>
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
  if (hasCode(error, 'network')) {
    return 'The server does not answer. It is safe to try again: nothing is done twice.';
  }
  return error instanceof Error ? error.message : 'Something went wrong.';
}

/** The path of a request's field as a form names it: `setup.fighters[1].name` as "Fighter 2, name". */
function fieldInWords(path: string): string {
  const steps = path
    .replace(/^(setup|entry|move)(\.|$)/, '')
    .replaceAll(/s?\[(\d+)\]/g, (_, index) => ` ${Number(index) + 1}`)
    .split('.');
  return titled(steps.join(', ').trim());
}
