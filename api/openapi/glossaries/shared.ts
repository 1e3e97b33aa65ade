// The shapes that every group of routes has.
import type { Glossary, Model } from '../glossary.ts';

export function pageModel(item: string): Model {
  return {
    about: 'A page of a list. A short or empty page need not be the last.',
    fields: {
      items: ['The items of this page.', `${item}[]`],
      next: 'Send it as `cursor` for the next page. Null on the last one.',
    },
    fieldExamples: { next: null },
  };
}

export const problemModels: Glossary['models'] = {
  Problem: {
    about: 'An error, in the form of RFC 9457.',
    fields: {
      title: 'A short name for the code.',
      status: 'The HTTP status.',
      code: 'What went wrong, for a program to act on. A code never changes, but new ones may come.',
      detail: 'What to change, for a person to read.',
      errors: ['With `invalid-input`: up to 50 faults.', 'InputFault[]'],
      rule: 'With `illegal-move`: the stable name of the rule that refused it.',
      currentVersion: "The match's present version, if the request named another.",
      retryAfterSeconds: 'How long to wait, as in the `Retry-After` header.',
      requestId: "With `internal`: what to look up in the server's log.",
    },
    example: {
      title: 'Invalid input',
      status: 422,
      code: 'invalid-input',
      detail: 'version: Is required.',
      errors: [{ path: 'version', message: 'Is required.' }],
    },
  },
  InputFault: {
    about: 'One thing that is wrong with a request.',
    fields: { path: 'Where it is, such as `move.room`.', message: 'What is wrong there.' },
  },
  GatewayRefusal: {
    about: 'What API Gateway answers when a request does not reach Turnkeep.',
    fields: { message: "The gateway's own words." },
    example: { message: 'Unauthorized' },
  },
};
