import type { ReactNode } from 'react';

export default function Unbuilt(): ReactNode {
  return <h1>패키지 미리보기</h1>;
}
