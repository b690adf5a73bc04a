import { LinkButton } from '@workation/shared/ui/link-button';
import { Empty } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';

export const NOT_FOUND_TITLE = '페이지를 찾을 수 없습니다';

export function NotFound(): ReactNode {
  return (
    <Empty
      as="h1"
      icon="search"
      title={NOT_FOUND_TITLE}
      description="주소가 바뀌었거나 잘못 입력되었을 수 있습니다."
    >
      <LinkButton to="/">홈으로</LinkButton>
    </Empty>
  );
}
