// Module Federation needs one asynchronous step in which to settle the shared modules.
void import('./start');
