export { releaseCommand } from './release-command';
export { ReleaseError } from './release-error';
