import { defineLifecycles } from '@workation/shared/remote/define-lifecycles';
import declaration from '../remote.json';
import routes from './routes';

export const { bootstrap, mount, unmount } = defineLifecycles(routes, declaration);
