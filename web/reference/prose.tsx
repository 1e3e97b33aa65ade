// The document's only markup is a blank line between paragraphs, and code between backticks.
import type { ReactNode } from 'react';

export function Prose({ text }: { text: string | undefined }): ReactNode {
  return (
    <>
      {text?.split('\n\n').map((paragraph, index) => (
        <p key={index}>
          <Phrase text={paragraph} />
        </p>
      ))}
    </>
  );
}

export function Phrase({ text }: { text: string }): ReactNode {
  return (
    <>
      {text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
    </>
  );
}
