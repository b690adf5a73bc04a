export { createOperatorCommand } from './create-operator-command';
