export { demoAreas } from './areas';
export { openMailbox } from './mailbox';
export { seedDemoOnce } from './samples';
export { scenariosOf } from './scenarios';
export { demoSecret } from './secret';
export { demoWelcome } from './welcome';
