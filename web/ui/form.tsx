import type { ReactNode, SyntheticEvent } from 'react';
import type { IconName } from '../art/icons.ts';
import { useTask } from '../react/use-task.ts';
import { Button } from './button.tsx';
import { Failure } from './messages.tsx';
import { useLoadingWithin } from './states.tsx';

interface FormProps {
  action: string;
  icon?: IconName;
  isDisabled?: boolean;
  onSubmit: () => Promise<unknown>;
  children?: ReactNode;
}

/**
 * Sends once, and shows the server's refusal beside its button.
 *
 * @example
 * <Form action="Save" onSubmit={() => save(name)}>{fields}</Form>
 */
export function Form({ action, icon, isDisabled, onSubmit, children }: FormProps): ReactNode {
  const task = useTask();
  const { isLoading, within } = useLoadingWithin();
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    task.run(onSubmit);
  };
  return (
    <form className="stack" onSubmit={submit} onInvalidCapture={unfold}>
      {within(children)}
      <Failure error={task.error} />
      <div>
        <Button tone="primary" icon={icon} isDisabled={task.isBusy || isDisabled || isLoading}>
          {action}
        </Button>
      </div>
    </form>
  );
}

/** A browser cannot point at a bad value that is folded away, and would then do nothing at all. */
function unfold({ target, currentTarget }: SyntheticEvent<HTMLFormElement>): void {
  for (const section of currentTarget.querySelectorAll('details')) {
    if (section.contains(target as Node)) section.open = true;
  }
}
