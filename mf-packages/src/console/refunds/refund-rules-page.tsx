import type { ReactNode } from 'react';

export default function Unbuilt(): ReactNode {
  return <h1>환불 규정</h1>;
}
