import type { ReactNode } from 'react';

export default function Unbuilt(): ReactNode {
  return <h1>1:1 문의</h1>;
}
