export { releasesArea } from './area';
export { contentTypeOf, isPublicFile } from './file-routes';
export { installBundledReleases } from './install-bundled';
export { type LiveReleases, type Release, liveReleases, readServedFile } from './live-releases';
export { readOverview } from './overview';
export { registryOf } from './registry';
export { SHELL, readReleaseFile } from './stored-release';
