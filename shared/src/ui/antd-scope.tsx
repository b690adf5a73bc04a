import { antdTheme } from '@workation/shared/host';
import ConfigProvider from 'antd/es/config-provider';
import koKR from 'antd/es/locale/ko_KR';
import dayjs from 'dayjs';
import 'dayjs/locale/ko';
import { type ReactNode, use } from 'react';
import { PopupRoot } from './popup-root';

// Calendars are Korean and start on Sunday, whatever the browser's language.
dayjs.locale('ko');

const BUTTON = { autoInsertSpace: false };
/** There is no `matchMedia` while pre-rendering. */
const motion = !globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
const THEME = { ...antdTheme, token: { ...antdTheme.token, motion } };

/** The site's theme and Korean for the antd components inside. Load it lazily, as they are. */
export function AntdScope({ children }: { children?: ReactNode }): ReactNode {
  return (
    // A virtual list shows a screen reader only the options next to the active one.
    <ConfigProvider
      theme={THEME}
      locale={koKR}
      button={BUTTON}
      virtual={false}
      getPopupContainer={use(PopupRoot)}
    >
      {children}
    </ConfigProvider>
  );
}
