import type { ReactNode } from 'react';

export default function Unbuilt(): ReactNode {
  return <h1>검색 결과</h1>;
}
