import type { ReactNode } from 'react';

export default function Unbuilt(): ReactNode {
  return <h1>운영 현황</h1>;
}
