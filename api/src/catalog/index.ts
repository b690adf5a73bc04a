export { catalogArea } from './area';
export { type PackageRow, lockOwnPackage, ownPackage } from './console/own-package';
export { readBlocks } from './console/room-blocks';
export { readArrival } from './packages/arrival';
export { type StoredPhoto, ownPhotos, toPhotos } from './packages/photo-list';
export { isViewable } from './packages/published';
export { originalFile } from './photos/picture-files';
export { deletePictures, storePicture, trackPictures } from './photos/pictures';
export { type RatedRoom, minNightsFrom, nightPrice, ratesBetween } from './rates/night-price';
export { describeDay } from './rates/rate-calendar';
export { loadAvailability } from './stock/availability';
export { firstUnsettledNight } from './stock/past-nights';
export {
  type RoomNight,
  assertRoomsFree,
  holdNights,
  holdRooms,
  releaseRooms,
  roomHold,
} from './stock/room-holds';
export { isWishedBy } from './wishlist/wishlist';
