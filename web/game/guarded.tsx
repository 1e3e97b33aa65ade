// A mistake in a game's own screens must not stop anyone from playing it.
import { Component, type ReactNode } from 'react';
import { asError } from '../../api/store/api-errors.ts';
import { Alert } from '../ui/messages.tsx';

interface GuardedProps {
  /** What shows in place of children that have thrown. */
  fallback: (error: Error) => ReactNode;
  /** When this changes, the children are tried again. */
  retryKey?: unknown;
  children: ReactNode;
}

interface GuardedState {
  error: Error | undefined;
  retryKey: unknown;
}

export class Guarded extends Component<GuardedProps, GuardedState> {
  override state: GuardedState = { error: undefined, retryKey: this.props.retryKey };

  static getDerivedStateFromProps({ retryKey }: GuardedProps, state: GuardedState): GuardedState {
    return retryKey === state.retryKey ? state : { error: undefined, retryKey };
  }

  static getDerivedStateFromError(thrown: unknown): Partial<GuardedState> {
    return { error: asError(thrown) };
  }

  /** Its author needs the stack. */
  override componentDidCatch(thrown: unknown): void {
    console.error(thrown);
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? this.props.fallback(error) : this.props.children;
  }
}

/** `part` is the member of the screens that failed. */
export function ScreenFault({ part, error }: { part: string; error: Error }): ReactNode {
  return (
    <Alert>
      <p>
        This game's <code>{part}</code> has failed: <code>{String(error)}</code>
      </p>
    </Alert>
  );
}

/** One of a game's own parts, or the generated one if the game has none or it throws. */
export function OwnOrGenerated(props: {
  part: string;
  own: ReactNode;
  generated: ReactNode;
  retryKey?: unknown;
}): ReactNode {
  const { part, own, generated, retryKey } = props;
  if (!own) return generated;
  const fallback = (error: Error): ReactNode => (
    <>
      <ScreenFault part={part} error={error} />
      {generated}
    </>
  );
  return (
    <Guarded fallback={fallback} retryKey={retryKey}>
      {own}
    </Guarded>
  );
}
