import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../art/icon.tsx';
import type { IconName } from '../art/icons.ts';
import { classes } from '../lib/format.ts';
import { useRepeat } from '../lib/use-repeat.ts';

interface ButtonProps {
  children?: ComponentChildren;
  icon?: IconName;
  /** Its name for a screen reader, where the visible text is missing or not enough. */
  label?: string;
  tone?: 'primary' | 'quiet' | 'danger';
  /** Unlike a disabled button, it keeps the keyboard's focus. */
  isOff?: boolean;
  /** Without one, it submits its form. */
  onClick?: () => void;
}

export function Button({ children, icon, label, tone, isOff, onClick }: ButtonProps): VNode {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={classes('button', tone, children === undefined && 'icon-only')}
      aria-label={label}
      aria-disabled={isOff}
      onClick={(event) => (isOff ? event.preventDefault() : onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** For what cannot be undone: the button turns into its own question. */
export function ConfirmButton(props: { action: string; onConfirm: () => void }): VNode {
  const [isAsking, setAsking] = useState(false);
  const press = (): void => {
    if (isAsking) props.onConfirm();
    setAsking(!isAsking);
  };
  return (
    <span class="row">
      <Button tone={isAsking ? 'danger' : 'quiet'} icon="banner" onClick={press}>
        {isAsking ? `Really ${props.action.toLowerCase()}?` : props.action}
      </Button>
      {isAsking && <Button onClick={() => setAsking(false)}>Play on</Button>}
    </span>
  );
}

const NOTE_MS = 2000;

export function CopyButton({ text, children }: { text: string; children: string }): VNode {
  const [note, setNote] = useState<string>();
  useRepeat(() => setNote(undefined), note ? NOTE_MS : null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setNote('Copied');
    } catch {
      setNote('The browser refused');
    }
  }

  return (
    <Button icon="link" onClick={() => void copy()}>
      <span aria-live="polite">{note ?? children}</span>
    </Button>
  );
}
