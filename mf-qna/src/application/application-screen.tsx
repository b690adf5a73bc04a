import { APPLICATION_KINDS, type ApplicationKind } from '@workation/shared/rules/support';
import { Card } from '@workation/shared/ui/card';
import { Icon, type IconName } from '@workation/shared/ui/icon';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import { Empty } from '@workation/shared/ui/states';
import { type ReactNode, useState } from 'react';
import { ApplicationForm } from './application-form';
import styles from './application.module.css';

export interface Benefit {
  icon: IconName;
  title: string;
  text: string;
}

interface ApplicationScreenProps {
  kind: ApplicationKind;
  description: string;
  headline: string;
  benefits: readonly Benefit[];
}

const takeFocus = (element: HTMLElement | null): void => element?.focus();

export function ApplicationScreen(props: ApplicationScreenProps): ReactNode {
  const { kind, description, headline, benefits } = props;
  const [replyTo, setReplyTo] = useState<string>();
  return (
    <Page title={APPLICATION_KINDS[kind]} description={description}>
      <div className={styles.columns}>
        <section className={styles.pitch}>
          <h2>{headline}</h2>
          {benefits.map(({ icon, title, text }) => (
            <div key={title} className={styles.benefit}>
              <Icon name={icon} size={24} />
              <h3>{title}</h3>
              <p>{text}</p>
            </div>
          ))}
        </section>
        <Card>
          {replyTo === undefined ? (
            <ApplicationForm kind={kind} onSent={setReplyTo} />
          ) : (
            <div ref={takeFocus} role="status" tabIndex={-1} className={styles.sent}>
              <Empty
                icon="check"
                title={`${APPLICATION_KINDS[kind]}가 접수되었습니다.`}
                description={`담당자가 확인한 뒤 ${replyTo} 주소로 연락드리겠습니다.`}
              >
                <LinkButton to="/packages" variant="secondary">
                  패키지 둘러보기
                </LinkButton>
              </Empty>
            </div>
          )}
        </Card>
      </div>
    </Page>
  );
}
