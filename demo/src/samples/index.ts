export { DEMO_ACCOUNTS, DEMO_PASSWORD } from './accounts';
export { type DemoBooking, demoBooking } from './demo-booking';
export { demoClaim, demoReturn, demoStay } from './demo-team';
export { samplePackageId } from './sample-packages';
export { seedDemoOnce } from './seed';
