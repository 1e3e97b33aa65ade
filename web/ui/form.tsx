import type { ComponentChildren, VNode } from 'preact';
import type { IconName } from '../art/icons.ts';
import { useTask } from '../hooks/use-task.ts';
import { Button } from './button.tsx';
import { Failure } from './messages.tsx';

interface FormProps {
  action: string;
  icon?: IconName;
  isDisabled?: boolean;
  onSubmit: () => Promise<unknown>;
  children?: ComponentChildren;
}

/** Sends once, and shows the server's refusal beside its button. */
export function Form({ action, icon, isDisabled, onSubmit, children }: FormProps): VNode {
  const task = useTask();
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(onSubmit);
  };
  return (
    <form class="stack" onSubmit={submit} onInvalidCapture={unfold}>
      {children}
      <Failure error={task.error} />
      <div>
        <Button tone="primary" icon={icon} isDisabled={task.isBusy || isDisabled}>
          {action}
        </Button>
      </div>
    </form>
  );
}

/** A browser cannot point at a bad value that is folded away, and would then do nothing at all. */
function unfold({ target, currentTarget }: Event): void {
  for (const section of (currentTarget as HTMLFormElement).querySelectorAll('details')) {
    if (section.contains(target as Node)) section.open = true;
  }
}
