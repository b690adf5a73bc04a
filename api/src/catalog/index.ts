export { catalogArea } from './area';
export { type PackageRow, lockOwnPackage, ownPackage } from './console/own-package';
export type { SoldRooms } from './hooks';
export { type StoredPhoto, ownPhotos, toPhotos } from './packages/photo-list';
export { originalFile } from './photos/picture-files';
export { firstUnsettledNight } from './stock/past-nights';
export { type RoomHold, holdRooms, releaseRooms, roomHold } from './stock/room-holds';
export { isWishedBy } from './wishlist/wishlist';
