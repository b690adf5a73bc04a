import type { ReactNode } from 'react';

export default function Unbuilt(): ReactNode {
  return <h1>워케이션 지원금</h1>;
}
