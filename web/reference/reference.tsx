import type { ReactNode } from 'react';
import type { ApiDocument } from '../../api/openapi/document.ts';
import { linkTo } from '../browser/route.ts';
import { titled } from '../text/format.ts';
import { Tabs } from '../ui/layout.tsx';
import { baseUrlOf } from './example-request.ts';
import { OperationEntry } from './operation-entry.tsx';
import { Prose } from './prose.tsx';

export function Reference({ api, group }: { api: ApiDocument; group: string }): ReactNode {
  const routes = Object.entries(api.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ method, path, operation })),
  );
  return (
    <div className="stack">
      <div className="stack tight measure">
        <p>
          <b>Base URL:</b> <code>{baseUrlOf(api)}</code>
        </p>
        <Prose text={api.info.description} />
        <p>
          Unless a route is public, send <code>Authorization: Bearer TOKEN</code>. This page is
          drawn from <a href="/v1/openapi.json">the OpenAPI document</a>.
        </p>
      </div>
      <Tabs
        label="Groups of routes"
        links={api.tags.map(({ name }) => ({
          label: titled(name),
          href: linkTo('api', name),
          isCurrent: name === group,
        }))}
      />
      <div className="stack tight measure">
        <Prose text={api.tags.find(({ name }) => name === group)?.description} />
      </div>
      <div className="stack tight">
        {routes
          .filter(({ operation }) => operation.tags.includes(group))
          .map((route) => (
            <OperationEntry key={route.operation.operationId} api={api} route={route} />
          ))}
      </div>
    </div>
  );
}
