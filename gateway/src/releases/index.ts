export { releasesArea } from './area';
export { contentTypeOf } from './file-routes';
export { installBundledReleases } from './install-bundled';
export { type LiveReleases, type Release, liveReleases } from './live-releases';
export { registryOf } from './registry';
