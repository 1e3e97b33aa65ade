import { render } from 'preact';
import { App } from './app/app.tsx';
import { guardAgainstRepeats } from './lib/act-once.ts';
import { keepFocusNearby } from './lib/keep-focus.ts';

guardAgainstRepeats();
keepFocusNearby();
render(<App />, document.body);
