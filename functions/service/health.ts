import { serviceActions } from '../../api/service.ts';
import { handle } from '../platform/handler.ts';

export default handle(serviceActions.health, () => ({ status: 'ok' as const }));
