import type { ReactNode } from 'react';

export default function Unbuilt(): ReactNode {
  return <h1>로그인</h1>;
}
