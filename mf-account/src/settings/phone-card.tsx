import { formatPhone } from '@workation/shared/rules/phone';
import { Badge } from '@workation/shared/ui/badge';
import { Button } from '@workation/shared/ui/button';
import { Card } from '@workation/shared/ui/card';
import { loadable } from '@workation/shared/ui/loadable';
import { QueryState } from '@workation/shared/ui/states';
import { type ReactNode, useState } from 'react';
import { Hint, Row, Rows } from '../rows/rows';
import { usePhone } from './use-phone';

const PhoneDialog = loadable(() => import('./phone-dialog'));

export function PhoneCard(): ReactNode {
  const query = usePhone();
  const [isOpen, setOpen] = useState(false);
  if (query.data?.isOffered === false) return null;

  return (
    <Card title="휴대폰 알림">
      <QueryState query={query}>
        {({ phoneNum, isConfirmed }) => (
          <>
            <Rows label="알림을 받을 번호">
              <Row
                title={
                  <>
                    {phoneNum ? formatPhone(phoneNum) : '등록한 번호 없음'}
                    <Badge tone={isConfirmed ? 'success' : 'warning'}>
                      {isConfirmed ? '인증됨' : '인증 전'}
                    </Badge>
                  </>
                }
                action={
                  <Button
                    variant={isConfirmed ? 'secondary' : 'primary'}
                    size="small"
                    onClick={() => setOpen(true)}
                  >
                    {isConfirmed ? '번호 바꾸기' : '번호 인증'}
                  </Button>
                }
              />
            </Rows>
            {isOpen && (
              <PhoneDialog
                phoneNum={isConfirmed ? null : phoneNum}
                onClose={() => setOpen(false)}
              />
            )}
          </>
        )}
      </QueryState>
      <Hint>
        인증한 번호로 예약 소식과 문의 답변을 알림톡으로 보냅니다. 카카오톡으로 받지 못하면 문자로
        보냅니다.
      </Hint>
    </Card>
  );
}
