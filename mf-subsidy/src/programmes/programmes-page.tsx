import { withAntd } from '@workation/shared/remote/with-antd';
import { buttonClass } from '@workation/shared/ui/button';
import { loadable } from '@workation/shared/ui/loadable';
import { Empty, Loading, QueryState } from '@workation/shared/ui/states';
import { LinkButton } from '@workation/shared/ui/link-button';
import { Page } from '@workation/shared/ui/page';
import type { ReactNode } from 'react';
import { ProgrammeCard } from './programme-card';
import styles from './programmes.module.css';
import { useExample, useProgrammes } from './use-programmes';

const Calculator = loadable(
  withAntd(() => import('./calculator')),
  <Loading />,
);

const STEPS = [
  ['예약하면 배정', '예약을 요청하는 순간 내 몫의 예산을 잡아 둡니다.'],
  ['QR로 근무 기록', '오피스에 들어가고 나올 때 내 패스만 찍으면 됩니다.'],
  ['다녀와서 청구', '미리 채워진 청구서에 영수증과 계좌만 더하세요.'],
];

export default function ProgrammesPage(): ReactNode {
  const programmes = useProgrammes();
  const worked = useExample();
  return (
    <Page
      title="워케이션 지원금"
      description="지역에서 일하며 머물면 숙박비 일부를 돌려받습니다. 예약부터 입금까지 한곳에서 끝내세요."
      actions={
        <>
          <a className={buttonClass({ variant: 'secondary' })} href="#calculator">
            지원금 계산
          </a>
          <LinkButton variant="secondary" to="/subsidy/mine">
            내 지원금
          </LinkButton>
          <LinkButton to="/packages?subsidised=true">지원 패키지 보기</LinkButton>
        </>
      }
    >
      <ol className={styles.steps} aria-label="지원금을 받는 순서">
        {STEPS.map(([title, text]) => (
          <li key={title}>
            <strong>{title}</strong>
            {text}
          </li>
        ))}
      </ol>
      <QueryState query={programmes} errorTitle="지원사업을 불러오지 못했습니다">
        {(all) =>
          all.length > 0 ? (
            <>
              <div className={styles.cards}>
                {all.map((programme) => (
                  <ProgrammeCard key={programme.code} programme={programme} />
                ))}
              </div>
              <div id="calculator" className={styles.calculatorRoom}>
                <QueryState query={worked} errorTitle="계산기를 불러오지 못했습니다">
                  {({ example }) => example && <Calculator programmes={all} example={example} />}
                </QueryState>
              </div>
            </>
          ) : (
            <Empty
              title="진행 중인 지원사업이 없습니다"
              description="새 사업이 열리면 이곳에 표시됩니다."
            />
          )
        }
      </QueryState>
    </Page>
  );
}
