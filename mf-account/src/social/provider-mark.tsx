import type { ReactNode } from 'react';

const MARKS: Record<string, ReactNode> = {
  kakao: (
    <>
      <ellipse cx="10" cy="9" rx="9" ry="7" fill="#191600" />
      <path d="M5.5 13l-1 6 6-4z" fill="#191600" />
    </>
  ),
  google: <path d="M15 5a7 7 0 1 0 2 5h-7" fill="none" stroke="#1a73e8" strokeWidth="3.2" />,
  naver: (
    <>
      <rect width="20" height="20" rx="4" fill="#03a94d" />
      <path d="M5 15V5h3.2l3.6 5.2V5H15v10h-3.2L8.2 9.8V15z" fill="#fff" />
    </>
  ),
};

export function ProviderMark({ provider }: { provider: string }): ReactNode {
  return (
    <svg aria-hidden width="20" height="20" viewBox="0 0 20 20">
      {MARKS[provider]}
    </svg>
  );
}
