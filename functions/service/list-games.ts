import { serviceActions } from '../../api/service.ts';
import { handleDocument } from '../platform/document.ts';

export default handleDocument(serviceActions.listGames);
