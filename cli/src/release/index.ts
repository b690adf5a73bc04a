export { releaseCommand } from './release-command';
