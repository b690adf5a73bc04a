import type { Arrival } from '../contracts/catalog/packages';

export function mapLinks(place: {
  name: string;
  address: string;
}): [label: string, href: string][] {
  const search = encodeURIComponent(place.address || place.name);
  return [
    ['카카오맵', `https://map.kakao.com/link/search/${search}`],
    ['네이버 지도', `https://map.naver.com/p/search/${search}`],
  ];
}

/** When the place takes guests, as far as its host has said. */
export function arrivalTimes({
  checkInTime,
  checkOutTime,
  hours,
}: Partial<Pick<Arrival, 'checkInTime' | 'checkOutTime' | 'hours'>>): [
  label: string,
  text: string,
][] {
  const times: [string, string | null | undefined][] = [
    ['체크인 시간', checkInTime && `${checkInTime}부터`],
    ['체크아웃 시간', checkOutTime && `${checkOutTime}까지`],
    ['운영 시간', hours],
  ];
  return times.filter((time): time is [string, string] => Boolean(time[1]));
}

const FIRST_HOUR = 6;

/** From the morning round to the small hours, which few guests want. */
const HALF_HOURS = Array.from({ length: 48 }, (_, half) => {
  const hour = (FIRST_HOUR + Math.floor(half / 2)) % 24;
  return `${String(hour).padStart(2, '0')}:${half % 2 ? '30' : '00'}`;
});

/** Every half hour, and `chosen` too if it was given some other way. */
export function timeChoices(chosen: string | null | undefined): string[] {
  return chosen && !HALF_HOURS.includes(chosen) ? [chosen, ...HALF_HOURS] : HALF_HOURS;
}
