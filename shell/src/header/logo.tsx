import type { ReactNode } from 'react';

/** A sun over a wave that is also a W. */
export function Logo(): ReactNode {
  return (
    <svg aria-hidden width="28" height="28" viewBox="0 0 28 28">
      <rect width="28" height="28" rx="8" fill="currentColor" />
      <circle cx="14" cy="8.5" r="2.8" fill="#f6c667" />
      <path
        d="M5.5 13l4.2 8.5L14 15l4.3 6.5 4.2-8.5"
        fill="none"
        stroke="#fff"
        strokeWidth="2.4"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
