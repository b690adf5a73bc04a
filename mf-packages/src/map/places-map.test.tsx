import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { renderRemote } from '@workation/shared/testing/render-remote';
import { detailOf } from '../detail/package.fixture';
import routes from '../routes';

const MAP = { kakaoKey: 'js-key', kakaoSdkUrl: '/kakao/sdk.js', tileUrl: '/tiles/{z}/{x}/{y}.png' };
const MARKUP = '<img src=x>호텔';

const reportFailure = jest.fn(() => ({ message: '' }));
const reported = () => reportFailure.mock.calls.map(([{ body }]) => body.part);

/** Kakao's SDK, as far as the map uses it. It knows one address, and answers in text. */
function installKakao(otherwise = 'ZERO_RESULT') {
  const markers = [];
  const addressSearch = (address, answer) =>
    address === '속초시 가상로 1'
      ? answer([{ x: '128.59', y: '38.2' }], 'OK')
      : answer([], otherwise);
  const maps = {
    LatLng: jest.fn((latitude, longitude) => [latitude, longitude]),
    LatLngBounds: jest.fn(() => ({ extend: jest.fn() })),
    Map: jest.fn(() => ({ setBounds: jest.fn() })),
    Marker: jest.fn(({ title, position }) => ({ index: markers.push([title, ...position]) })),
    CustomOverlay: jest.fn(),
    services: { Geocoder: jest.fn(() => ({ addressSearch })) },
  };
  // With autoload off, nothing but `load` exists until it has been called.
  window.kakao = { maps: { load: (ready) => ready(Object.assign(window.kakao.maps, maps)) } };
  return markers;
}

/** Opens a package whose hotel alone has a pin, and gives the script that its map asks for. */
async function openMap() {
  const detail = detailOf();
  Object.assign(detail.accommodation.business, { name: MARKUP, latitude: 38.1, longitude: 128.6 });
  const replies = {
    'POST /api/map/failure': reportFailure,
    'GET /api/package/{packageId}': detail,
    'GET /api/package/{packageId}/availability': { options: [] },
  };
  await renderRemote(routes, { path: '/packages/7', site: { map: MAP }, replies });
  await screen.findByLabelText('업체 위치 지도');
  await act(() => jest.advanceTimersByTimeAsync(3000));
  await waitFor(() => expect(document.scripts).toHaveLength(1));
  return document.scripts[0];
}

beforeEach(() => jest.useFakeTimers({ advanceTimers: true }));
afterEach(() => {
  jest.useRealTimers();
  reportFailure.mockClear();
  document.head.replaceChildren();
  delete window.kakao;
});

test("with a key, Kakao places each address, or else the host's pin", async () => {
  const script = await openMap();
  expect(script.src).toContain('/kakao/sdk.js?appkey=js-key&libraries=services&autoload=false');
  const markers = installKakao();
  fireEvent.load(script);

  await waitFor(() =>
    expect(markers).toEqual([
      ['파도 오피스', 38.2, 128.59],
      [MARKUP, 38.1, 128.6],
    ]),
  );
  expect(reported()).toEqual([]);
});

test('when Kakao does not load, Leaflet shows the pins, with names as text', async () => {
  fireEvent.error(await openMap());
  fireEvent.mouseOver(await screen.findByTitle(MARKUP));
  expect(await screen.findByRole('tooltip')).toHaveTextContent(MARKUP);
  expect(reported()).toEqual(['script']);
});

test('a geocoder that is switched off is reported too', async () => {
  const script = await openMap();
  installKakao('ERROR');
  fireEvent.load(script);
  await screen.findByTitle(MARKUP);
  expect(reported()).toEqual(['geocoder']);
});
