import { useUser } from '@workation/shared/host';
import { Card } from '@workation/shared/ui/card';
import { Page } from '@workation/shared/ui/page';
import { Empty, QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { useWishes } from './use-wishes';

function Wishes(): ReactNode {
  return (
    <QueryState query={useWishes()}>
      {(wishes) =>
        wishes.length > 0 ? (
          <Card>찜한 패키지가 {wishes.length}개 있습니다.</Card>
        ) : (
          <Empty title="찜한 패키지가 없습니다" />
        )
      }
    </QueryState>
  );
}

export default function WelcomePage(): ReactNode {
  const { user } = useUser();
  return (
    <Page title="새 영역" description="mf-reviews의 첫 화면입니다." width="medium">
      {user ? <Wishes /> : <Empty title="로그인하면 찜한 패키지를 볼 수 있습니다" />}
    </Page>
  );
}
