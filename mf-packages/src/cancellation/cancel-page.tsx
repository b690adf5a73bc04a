import type { ReactNode } from 'react';

export default function Unbuilt(): ReactNode {
  return <h1>예약 취소</h1>;
}
