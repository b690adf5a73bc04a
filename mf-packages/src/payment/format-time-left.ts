const MINUTE_MS = 60_000;

/** `3시간 20분 남음` */
export function formatTimeLeft(end: string, now: Date): string {
  const minutes = Math.ceil((Date.parse(end) - now.getTime()) / MINUTE_MS);
  if (minutes <= 0) return '기한 지남';
  const hours = Math.floor(minutes / 60);
  return [hours > 0 && `${hours}시간`, minutes % 60 > 0 && `${minutes % 60}분`, '남음']
    .filter(Boolean)
    .join(' ');
}
