import { defineLifecycles } from '@workation/shared/remote/define-lifecycles';
import routes from './routes';

export const { bootstrap, mount, unmount } = defineLifecycles(routes);
