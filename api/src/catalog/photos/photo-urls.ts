export const PHOTO_WIDTHS = [480, 800, 1200, 1920] as const;
export const PREVIEW_NAME = 'preview.jpg';
const DEFAULT_WIDTH = 800;

/** These addresses name no format: the server picks one from the browser's `Accept` header. */
export function photoUrls(key: string): { fileUrl: string; srcSet: string } {
  return {
    fileUrl: `/photos/${key}/${DEFAULT_WIDTH}`,
    srcSet: PHOTO_WIDTHS.map((width) => `/photos/${key}/${width} ${width}w`).join(', '),
  };
}

export function thumbnailUrl(key: string): string {
  return `/photos/${key}/${PHOTO_WIDTHS[0]}`;
}

/** A JPEG for link previews, since messengers show no newer format. */
export function previewUrl(key: string): string {
  return `/photos/${key}/${PREVIEW_NAME}`;
}
