import type { ReactNode } from 'react';

export default function Unbuilt(): ReactNode {
  return <h1>결제 결과</h1>;
}
