import { providerLabel } from '@workation/shared/rules/account';
import { embeddingApp, outsideLink } from '@workation/shared/rules/in-app-browser';
import { Button } from '@workation/shared/ui/button';
import type { ReactNode } from 'react';
import { Note } from '../entry/entry-panel';
import { useNext } from '../entry/use-next';
import { ProviderMark } from './provider-mark';
import styles from './social.module.css';
import { useProviders } from './use-providers';

interface SocialButtonsProps {
  action: '로그인' | '회원가입';
  /** Shown under the buttons, when there are any. */
  children?: ReactNode;
}

export function SocialButtons({ action, children }: SocialButtonsProps): ReactNode {
  const { data: providers = [], error, refetch } = useProviders();
  const { withNext } = useNext();
  if (error) {
    return (
      <Button variant="quiet" onClick={() => refetch()}>
        소셜 {action} 다시 불러오기
      </Button>
    );
  }
  if (providers.length === 0) return null;

  // Google refuses embedded browsers. Cookies do not follow, so the outside one starts afresh.
  const app = embeddingApp(navigator.userAgent);
  const opensOutside = (provider: string): boolean => app !== undefined && provider === 'google';
  const outsideUrl = outsideLink(navigator.userAgent, location.origin + withNext('/login'));

  return (
    <div className={styles.social}>
      <p className={styles.divider}>또는</p>
      {providers.map(({ provider, url }) => (
        <a
          key={provider}
          className={styles.provider}
          data-provider={provider}
          href={opensOutside(provider) ? outsideUrl : withNext(url)}
        >
          <ProviderMark provider={provider} />
          {providerLabel(provider.toUpperCase())} 계정으로 {action}
        </a>
      ))}
      {providers.some(({ provider }) => opensOutside(provider)) && (
        <Note>
          {app} 안에서는 구글 로그인이 막혀 있어 다른 브라우저로 열립니다. 열리지 않으면 화면의
          메뉴에서 다른 브라우저로 열기를 눌러 주세요.
        </Note>
      )}
      {children}
    </div>
  );
}
