import type { ReactNode } from 'react';

export default function Unbuilt(): ReactNode {
  return <h1>예약 상세</h1>;
}
