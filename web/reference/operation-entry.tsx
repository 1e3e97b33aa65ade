import type { VNode } from 'preact';
import { Badge } from '../ui/layout.tsx';
import { Table } from '../ui/table.tsx';
import type { Operation, Payload } from './document.ts';
import { schemaText } from './schema-text.ts';

export function OperationEntry({ operation }: { operation: Operation }): VNode {
  const { method, path, summary, security, parameters = [], requestBody } = operation;
  const responses = Object.entries(operation.responses);
  const [status, success] = responses[0] ?? [];
  return (
    <details class="panel operation">
      <summary>
        <span class="method" data-method={method}>
          {method.toUpperCase()}
        </span>
        <code>{path}</code>
        <span class="muted">{summary}</span>
        {security.length === 0 && <Badge>Public</Badge>}
      </summary>
      <div class="stack">
        {parameters.length > 0 && (
          <Table
            rows={parameters}
            columns={[
              {
                heading: 'Parameter',
                cell: ({ name, required }) => <code>{required ? name : `${name}?`}</code>,
              },
              { heading: 'In', cell: (parameter) => parameter.in },
              { heading: 'Type', cell: ({ schema }) => <code>{schemaText(schema)}</code> },
            ]}
          />
        )}
        <Shape title="Request body" payload={requestBody} />
        <Shape title={`Reply, ${status}`} payload={success} />
        <Table
          rows={responses}
          columns={[
            { heading: 'Status', isTight: true, cell: ([code]) => <b>{code}</b> },
            {
              heading: 'Meaning',
              cell: ([, { description = '' }]) => <Prose text={description} />,
            },
          ]}
        />
      </div>
    </details>
  );
}

function Shape({ title, payload }: { title: string; payload: Payload | undefined }): VNode | null {
  const schema = payload?.content?.['application/json']?.schema;
  if (!schema) return null;
  return (
    <div class="stack tight">
      <h2>{title}</h2>
      <pre>{schemaText(schema)}</pre>
    </div>
  );
}

/** The document's only markup is code between backticks. */
export function Prose({ text }: { text: string }): VNode {
  return (
    <>
      {text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
    </>
  );
}
