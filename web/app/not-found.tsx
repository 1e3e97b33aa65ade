import type { ReactNode } from 'react';
import { linkTo } from '../browser/route.ts';
import { Empty } from '../ui/states.tsx';
import { Title } from '../ui/title.tsx';

export function NotFound(): ReactNode {
  return (
    <>
      <Title>No such room</Title>
      <Empty icon="door">
        This link leads nowhere. <a href={linkTo()}>Return to the hall</a>.
      </Empty>
    </>
  );
}
