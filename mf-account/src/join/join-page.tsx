import { Link } from '@workation/shared/host';
import type { ReactNode } from 'react';
import { EntryPanel, Note } from '../entry/entry-panel';
import { useNext } from '../entry/use-next';
import { SocialButtons } from '../social/social-buttons';
import { JoinForm } from './join-form';
import styles from './join.module.css';
import promotion from './promotion.svg';

const PROMOTION = (
  <>
    <img className={styles.picture} src={promotion} alt="" loading="lazy" />
    <p className={styles.slogan}>
      <strong>일은 그대로, 풍경만 새롭게</strong>
      숙소와 오피스, 즐길 거리까지 한 번에 예약하세요.
    </p>
  </>
);

export default function JoinPage(): ReactNode {
  const { withNext } = useNext();
  return (
    <EntryPanel
      title="회원가입"
      lead="가입하고 나에게 맞는 워케이션을 예약해 보세요."
      aside={PROMOTION}
    >
      <JoinForm />
      <SocialButtons action="회원가입" />
      <Note>
        이미 계정이 있나요? <Link to={withNext('/login')}>로그인</Link>
      </Note>
    </EntryPanel>
  );
}
