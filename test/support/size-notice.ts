import { IS_FULL_SIZE } from './size.ts';

export default function noteSize() {
  if (IS_FULL_SIZE) return;
  console.log(
    'This is the quick run: it leaves out `*.long.test.ts`, and some tests run small. `npm run test:full` runs everything, as CI does.',
  );
}
