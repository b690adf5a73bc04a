export { catalogArea } from './area';
export type { SoldRooms } from './hooks';
export { type StoredPhoto, ownPhotos, toPhotos } from './packages/photo-list';
export { originalFile } from './photos/picture-files';
export { type RoomHold, holdRooms, lockNights, releaseRooms, roomHold } from './stock/room-holds';
export { isWishedBy, toggleWish } from './wishlist/wishlist';
