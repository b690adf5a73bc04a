export { demoAreas } from './areas';
export { openMailbox } from './mailbox';
export { seedDemoOnce } from './samples';
export { type FindScript, betweenScenarios, conditions, stageable } from './scenarios';
export { demoSecret } from './secret';
export { demoWelcome } from './welcome';
