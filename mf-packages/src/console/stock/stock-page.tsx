import type { ReactNode } from 'react';

export default function Unbuilt(): ReactNode {
  return <h1>객실 재고</h1>;
}
