import type { ReactNode } from 'react';
import { JSON_TYPE } from '../../api/action.ts';
import {
  referenceTo,
  resolve,
  type ApiDocument,
  type Header,
  type JsonSchema,
  type Parameter,
  type Reply,
} from '../../api/openapi/document.ts';
import { Badge } from '../ui/badge.tsx';
import { Table } from '../ui/table.tsx';
import { Disclosure } from './disclosure.tsx';
import { curlFor, type DocumentedRoute } from './example-request.ts';
import { Field, Fields } from './fields.tsx';
import { jsonText } from './json-text.ts';
import { Phrase, Prose } from './prose.tsx';

interface RouteProps {
  api: ApiDocument;
  route: DocumentedRoute;
}

export function OperationEntry({ api, route }: RouteProps): ReactNode {
  const { method, path, operation } = route;
  const summary = (
    <>
      <span className="method" data-method={method}>
        {method.toUpperCase()}
      </span>
      <code>{path}</code>
      <span className="muted">
        <Phrase text={operation.summary} />
      </span>
      {operation.security.length === 0 && <Badge>Public</Badge>}
    </>
  );
  return (
    <Disclosure className="panel operation" summary={summary}>
      <Request api={api} route={route} />
      <Replies api={api} route={route} />
    </Disclosure>
  );
}

function Request({ api, route }: RouteProps): ReactNode {
  const { description, requestBody } = route.operation;
  const parameters = route.operation.parameters.map((one) => resolve<Parameter>(api, one));
  const body = requestBody?.content[JSON_TYPE]?.schema;
  return (
    <>
      <Prose text={description} />
      <h2>Example request</h2>
      <pre>{curlFor(api, route)}</pre>
      {parameters.length > 0 && <h2>Parameters</h2>}
      <Parameters api={api} parameters={parameters} />
      {body && <h2>Request body</h2>}
      {body && <Fields api={api} schema={body} />}
    </>
  );
}

function Replies({ api, route }: RouteProps): ReactNode {
  const replies = Object.entries(route.operation.responses).map(([status, reply]) => ({
    status,
    ...resolve<Reply>(api, reply),
  }));
  const [success, ...others] = replies;
  const schema = success?.content?.[JSON_TYPE]?.schema;
  const headers = Object.entries(success?.headers ?? {}).map(([name, header]): Parameter => ({
    name,
    in: 'header',
    ...resolve<Header>(api, header),
  }));
  return (
    <>
      <h2>Reply, {success?.status}</h2>
      <Prose text={success?.description} />
      {schema && <Body api={api} schema={schema} label="Example reply" />}
      <Parameters api={api} parameters={headers} />
      <h2>Other replies</h2>
      <Table
        rows={others}
        columns={[
          { heading: 'Status', isNarrow: true, cell: ({ status }) => <b>{status}</b> },
          { heading: 'Meaning', cell: ({ description }) => <Prose text={description} /> },
        ]}
      />
      <Disclosure className="shape" summary="The body of an error">
        <Body api={api} schema={referenceTo('schemas', 'Problem')} label="Example error" />
      </Disclosure>
    </>
  );
}

function Parameters({ api, parameters }: { api: ApiDocument; parameters: Parameter[] }): ReactNode {
  return (
    <ul className="field-list">
      {parameters.map(({ name, in: place, required, description, schema }) => (
        <Field
          key={name}
          api={api}
          name={name}
          schema={{ ...schema, description }}
          notes={[`in the ${place}`, required ? 'required' : 'optional']}
        />
      ))}
    </ul>
  );
}

function Body(props: { api: ApiDocument; schema: JsonSchema; label: string }): ReactNode {
  const { api, schema, label } = props;
  const [example] = resolve(api, schema).examples ?? [];
  return (
    <>
      {example !== undefined && (
        <Disclosure className="shape" summary={label}>
          <pre>{jsonText(example)}</pre>
        </Disclosure>
      )}
      <Fields api={api} schema={schema} />
    </>
  );
}
