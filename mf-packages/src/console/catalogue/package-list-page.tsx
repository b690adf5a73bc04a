import type { ReactNode } from 'react';

export default function Unbuilt(): ReactNode {
  return <h1>패키지 관리</h1>;
}
