import { hasErrorCode } from '@workation/shared/client';
import { useSite } from '@workation/shared/host';
import { Button } from '@workation/shared/ui/button';
import { FormError } from '@workation/shared/ui/plain-form';
import { type ReactNode, useId } from 'react';
import styles from './login.module.css';
import type { Login } from './use-login';

const CHANGED = '이 데모 계정은 없어졌거나 비밀번호가 바뀌었습니다. 다른 역할을 골라 주세요.';

export function DemoLogins({ login }: { login: Login }): ReactNode {
  const { demoLogins = [] } = useSite();
  const headingId = useId();
  if (demoLogins.length === 0) return null;
  return (
    <section className={styles.demo} aria-labelledby={headingId}>
      <h2 id={headingId}>데모 계정으로 둘러보기</h2>
      <div className={styles.roles}>
        {demoLogins.map(({ label, hint, ...account }) => (
          <Button
            key={account.userId}
            variant="secondary"
            className={styles.role}
            busy={login.isPending && login.variables.userId === account.userId}
            onClick={() => login.isPending || login.mutate(account)}
          >
            <span>
              {label} <small>{hint}</small>
            </span>
          </Button>
        ))}
      </div>
      <FormError
        problem={hasErrorCode(login.error, 'AUTH-0003') && CHANGED}
        error={login.error}
        fallback="로그인 중 오류가 발생했습니다."
      />
    </section>
  );
}
