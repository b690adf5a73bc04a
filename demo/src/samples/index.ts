export { DEMO_ACCOUNTS, DEMO_PASSWORD } from './accounts';
export { seedDemoOnce } from './seed';
