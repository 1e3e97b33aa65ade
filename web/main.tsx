import { render } from 'preact';
import { App } from './app/app.tsx';
import { keepFocusNearby } from './browser/keep-focus.ts';
import { guardAgainstRepeats } from './browser/repeat-guard.ts';

guardAgainstRepeats();
keepFocusNearby();
render(<App />, document.body);
