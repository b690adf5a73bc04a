import { defineRemote } from '@workation/shared/remote/define-remote';
import { ownPages } from './own-pages';

export default defineRemote(ownPages);
