import type { ReactNode } from 'react';

export default function Unbuilt(): ReactNode {
  return <h1>영수증</h1>;
}
