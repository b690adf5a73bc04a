import { Outlet, matchPath, useLocation, useSearchParams } from '@workation/shared/host';
import type { ReactNode } from 'react';
import { SearchPanel } from '../search-panel/search-panel';
import { readSearchValues } from '../search-panel/search-values';
import styles from './hero-layout.module.css';
import scene from './hero.svg';
import { type Mode, useModeScroll } from './use-mode-scroll';

const TITLES: Record<Mode, string> = {
  home: '오늘은 바다 앞으로 출근합니다',
  packages: '워케이션 패키지',
  search: '검색 결과',
};

function modeAt(pathname: string): Mode {
  if (matchPath('/packages', pathname)) return 'packages';
  return matchPath('/search', pathname) ? 'search' : 'home';
}

/** Stays mounted across its three pages, which is what lets the hero shrink instead of jumping. */
export default function HeroLayout(): ReactNode {
  const mode = modeAt(useLocation().pathname);
  const [params] = useSearchParams();
  const compact = mode !== 'home';
  useModeScroll(mode);

  return (
    <div className={styles.layout} data-compact={compact}>
      <div className={styles.hero}>
        <img src={scene} alt="" fetchPriority="high" />
        <div className={styles.words}>
          <p className={styles.tagline} lang="en">
            let&apos;s go! workation
          </p>
          <h1>{TITLES[mode]}</h1>
        </div>
      </div>
      <div className={styles.panel}>
        <SearchPanel key={JSON.stringify(readSearchValues(params))} compact={compact} />
      </div>
      <div className={styles.content}>
        <Outlet />
      </div>
    </div>
  );
}
