import type { Site } from '../contracts/site';

/** Stands in for the server's settings where there is no server: in tests and pre-rendering. */
export const sampleSite: Site = {
  demo: false,
  now: '2027-03-08T10:00:00+09:00',
  operator: {
    name: '가상 운영사',
    representative: '가상 대표',
    address: '서울특별시 가상구 예시로 1',
    phone: '02-000-0000',
    email: 'help@example.com',
    businessNo: '000-00-00000',
    mailOrderNo: '제0000-가상-0000호',
    hosting: '자체 호스팅',
  },
  map: { kakaoKey: null, kakaoSdkUrl: '', tileUrl: '/tiles/{z}/{x}/{y}.png' },
};
