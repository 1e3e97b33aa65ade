import type { VNode } from 'preact';
import { titled } from '../lib/format.ts';
import { linkTo } from '../lib/route.ts';
import { useClient } from '../lib/session.ts';
import { useLoad } from '../lib/use-load.ts';
import { Tabs, Title } from '../ui/layout.tsx';
import { Loaded } from '../ui/states.tsx';
import { operationsOf, type ApiDocument } from './document.ts';
import { OperationEntry, Prose } from './operation-entry.tsx';

export function ReferencePage({ group = 'players' }: { group: string | undefined }): VNode {
  const { service } = useClient();
  const loading = useLoad(async () => (await service.openApi()) as unknown as ApiDocument);
  return (
    <>
      <Title>API reference</Title>
      <Loaded from={loading}>
        {(document) => <Reference document={document} group={group} />}
      </Loaded>
    </>
  );
}

function Reference({ document, group }: { document: ApiDocument; group: string }): VNode {
  const operations = operationsOf(document);
  const groups = [...new Set(operations.flatMap(({ tags }) => tags))];
  return (
    <>
      <p class="measure">
        <Prose text={document.info.description} /> Unless a route is public, send{' '}
        <code>Authorization: Bearer TOKEN</code>. This page is drawn from{' '}
        <a href="/v1/openapi.json">the OpenAPI document</a>.
      </p>
      <Tabs
        label="Groups of routes"
        links={groups.map((id) => ({
          label: titled(id),
          href: linkTo('api', id),
          isCurrent: id === group,
        }))}
      />
      <div class="stack tight">
        {operations
          .filter(({ tags }) => tags.includes(group))
          .map((operation) => (
            <OperationEntry key={operation.operationId} operation={operation} />
          ))}
      </div>
    </>
  );
}
