import type { VNode } from 'preact';
import { linkTo } from '../lib/route.ts';
import { Title } from '../ui/layout.tsx';
import { Empty } from '../ui/states.tsx';

export function NotFound(): VNode {
  return (
    <>
      <Title>No such room</Title>
      <Empty icon="door">
        This link leads nowhere. <a href={linkTo()}>Return to the hall</a>.
      </Empty>
    </>
  );
}
