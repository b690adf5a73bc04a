import type { ReactNode } from 'react';

export default function Unbuilt(): ReactNode {
  return <h1>내 예약 목록</h1>;
}
