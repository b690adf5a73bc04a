import type { ReactNode } from 'react';

const CIRCLE = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18';

const PATHS = {
  alert: `${CIRCLE}M12 7.5v5.5M12 16.5v.01`,
  back: 'M15 5l-7 7 7 7',
  bed: 'M3 6v13M3 15h18v4M21 15v-2a3 3 0 0 0-3-3h-7v5M7 11.5v.01',
  bell: 'M5 17h14l-1.5-2.5V10a5.5 5.5 0 0 0-11 0v4.5zM10 20h4',
  calendar: 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  clip: 'M9 8v8a3 3 0 0 0 6 0V7a4 4 0 0 0-8 0M19 8v7a6 6 0 0 1-1 3.5',
  clock: `${CIRCLE}M12 7v5l3 2`,
  close: 'M6 6l12 12M18 6L6 18',
  desk: 'M4 5h16v11H4zM9 20h6M12 16v4',
  down: 'M6 9l6 6 6-6',
  download: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  heart: 'M12 20C5 15.5 3 12 3 9a4.7 4.7 0 0 1 9-1.8A4.7 4.7 0 0 1 21 9c0 3-2 6.5-9 11z',
  inbox: 'M3 13l3-8h12l3 8v6H3zM3 13h5l1.5 2.5h5L16 13h5',
  info: `${CIRCLE}M12 11v5.5M12 7.5v.01`,
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  mail: 'M3 5.5h18v13H3zM3 7l9 6.5L21 7',
  menu: 'M4 7h16M4 12h16M4 17h16',
  minus: 'M5 12h14',
  next: 'M9 5l7 7-7 7',
  pin: 'M12 21c-4.5-4.5-7-8-7-11a7 7 0 0 1 14 0c0 3-2.5 6.5-7 11zM12 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  plus: 'M5 12h14M12 5v14',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.01M14 20h2M20 18v2',
  refresh: 'M19.5 9A8 8 0 1 0 20 13M20 4v5h-5',
  search: 'M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14M16 16l4.5 4.5',
  user: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20a7.5 5 0 0 1 15 0',
};

export type IconName = keyof typeof PATHS;

interface IconProps {
  name: IconName;
  size?: number;
  filled?: boolean;
}

/** Decoration only: the control or text beside it carries the name. */
export function Icon({ name, size = 20, filled }: IconProps): ReactNode {
  return (
    <svg
      aria-hidden
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill={filled ? 'currentColor' : 'none'}
      stroke="currentColor"
      strokeWidth="1.8"
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: 'none' }}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
