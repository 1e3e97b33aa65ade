// The games that this checkout serves and deploys. A path names a file or a folder of your own.
import { BUILT_IN_NAMES } from './games/names.ts';

export default { games: [...BUILT_IN_NAMES] };
