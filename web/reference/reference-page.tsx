import type { VNode } from 'preact';
import type { ApiDocument } from '../../api/openapi/document.ts';
import { useClient } from '../lib/session.ts';
import { useLoad } from '../lib/use-load.ts';
import { Title } from '../ui/layout.tsx';
import { Loaded } from '../ui/states.tsx';

export function ReferencePage({ group = 'players' }: { group: string | undefined }): VNode {
  const { service } = useClient();
  // What draws the document is a chunk of its own, which a player never loads.
  const loading = useLoad(() => Promise.all([service.openApi(), import('./reference.tsx')]));
  return (
    <>
      <Title>API reference</Title>
      <Loaded from={loading}>
        {([api, { Reference }]) => <Reference api={api as unknown as ApiDocument} group={group} />}
      </Loaded>
    </>
  );
}
