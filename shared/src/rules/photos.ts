export const PHOTO_MAX_MEGABYTES = 20;
export const PHOTO_MAX_BYTES = PHOTO_MAX_MEGABYTES * 1024 * 1024;
/** For a package, and for each of its businesses. */
export const MAX_PHOTOS = 12;

export const PICTURE_KEY = /^[0-9a-f]{24}$/;
