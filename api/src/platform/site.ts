import type { DemoLogin, Site } from '@workation/shared/contracts/site';
import { optionalHook } from './hooks';
import type { Services } from './services';

declare module './hooks' {
  interface Hooks {
    demoLogins(): DemoLogin[];
  }
}

export function describeSite(services: Services): Site {
  const { settings, clock } = services;
  return {
    demo: settings.WORKATION_MODE === 'demo',
    demoLogins: optionalHook(services, 'demoLogins')?.(),
    now: clock.now().toISOString(),
    operator: {
      name: settings.OPERATOR_NAME,
      representative: settings.OPERATOR_REPRESENTATIVE,
      address: settings.OPERATOR_ADDRESS,
      phone: settings.OPERATOR_PHONE,
      email: settings.OPERATOR_EMAIL,
      businessNo: settings.OPERATOR_BUSINESS_NO,
      mailOrderNo: settings.OPERATOR_MAIL_ORDER_NO,
      hosting: settings.OPERATOR_HOSTING,
    },
    map: {
      kakaoKey: settings.KAKAO_MAP_KEY ?? null,
      kakaoSdkUrl: settings.KAKAO_MAP_SDK_URL,
      tileUrl: settings.MAP_TILE_URL,
    },
  };
}
