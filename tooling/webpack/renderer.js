import routes from 'app-routes';
import { defineRenderer } from '@workation/shared/remote/define-renderer';

export const { render } = defineRenderer(routes);
