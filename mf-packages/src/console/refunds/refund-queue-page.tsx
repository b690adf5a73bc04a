import type { ReactNode } from 'react';

export default function Unbuilt(): ReactNode {
  return <h1>환불 처리</h1>;
}
