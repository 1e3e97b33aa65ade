// The document's only markup is a blank line between paragraphs, and code between backticks.
import type { VNode } from 'preact';

export function Prose({ text }: { text: string | undefined }): VNode {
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

export function Phrase({ text }: { text: string }): VNode {
  return (
    <>
      {text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
    </>
  );
}
