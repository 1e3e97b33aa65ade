import type { VNode } from 'preact';
import type { ApiDocument } from '../../api/openapi/document.ts';
import { useLoad } from '../hooks/use-load.ts';
import { useClient } from '../session/session.ts';
import { Loaded } from '../ui/states.tsx';
import { Title } from '../ui/title.tsx';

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
