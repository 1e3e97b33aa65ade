import { playerActions } from '../../api/players.ts';
import { handleDocument } from '../platform/document.ts';

export default handleDocument(playerActions.listProviders);
