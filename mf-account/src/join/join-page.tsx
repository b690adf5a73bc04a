import type { ReactNode } from 'react';

export default function Unbuilt(): ReactNode {
  return <h1>회원가입</h1>;
}
