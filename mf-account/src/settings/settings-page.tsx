import { apiUrl } from '@workation/shared/client';
import { buttonClass } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { Icon } from '@workation/shared/ui/icon';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import { Hint } from '../rows/rows';
import { NotificationCard } from './notification-card';
import { PhoneCard } from './phone-card';
import { SessionsCard } from './sessions-card';

export default function SettingsPage(): ReactNode {
  const download = (
    <a
      className={buttonClass({ variant: 'secondary', size: 'small' })}
      href={apiUrl('GET /api/member/data')}
    >
      <Icon name="download" size={16} />내 데이터 내려받기
    </a>
  );
  return (
    <Page title="설정">
      <PhoneCard />
      <NotificationCard />
      <SessionsCard />
      <Card title="내 데이터" actions={download}>
        <Hint>
          프로필, 위시리스트, 예약과 결제, 문의 등 워케이션이 보관 중인 내 정보를 JSON 파일 하나로
          받습니다.
        </Hint>
      </Card>
    </Page>
  );
}
