import { Link } from '@workation/shared/host';
import { Callout } from '@workation/shared/ui/callout';
import { Page } from '@workation/shared/ui/page';
import { QueryState } from '@workation/shared/ui/states';
import type { ReactNode } from 'react';
import { NewInquiry } from '../inquiry/new-inquiry';
import { SubjectLine } from './subject-line';
import { type About, useSubject } from './use-subject';

export function AskHost({ about }: { about: About }): ReactNode {
  const description = (
    <>
      이름과 문의 내용을 호스트와 운영자가 봅니다. 호스트에게 보이고 싶지 않다면{' '}
      <Link to="/qna/register">운영자에게만 문의</Link>해 주세요.
    </>
  );
  return (
    <Page title="호스트에게 문의" description={description}>
      <QueryState query={useSubject(about)} errorTitle="문의할 대상을 찾지 못했습니다">
        {(subject) =>
          subject && (
            <>
              <Callout>
                <SubjectLine subject={subject} />
              </Callout>
              <NewInquiry subject={subject} />
            </>
          )
        }
      </QueryState>
    </Page>
  );
}
