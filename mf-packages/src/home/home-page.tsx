import type { ReactNode } from 'react';

export default function Unbuilt(): ReactNode {
  return <h1>일과 쉼이 만나는 곳</h1>;
}
