import { fireEvent, screen, within } from '@testing-library/react';
import { renderRemote } from '@workation/shared/testing/render-remote';
import { closeAlert, fill, press } from '../detail/package.fixture';
import routes from '../routes';

/** The fields that the browser would send, or null if the panel stopped it. */
function submit() {
  const form = screen.getByRole('search');
  return fireEvent.submit(form) ? Object.fromEntries(new FormData(form)) : null;
}

beforeEach(() => renderRemote(routes, { path: '/', user: null }));

test('names each thing that is missing or wrong, then lets the search go', async () => {
  const steps = [
    ['지역을 선택해 주세요.', () => press('강릉')],
    ['인원 수를 입력해 주세요.', () => fill('인원', '2')],
    ['체크인 날짜를 선택해 주세요.', () => fill('체크인', '2027-02-30')],
    ['체크인 날짜를 2027-03-08처럼 정확히 입력해 주세요.', () => fill('체크인', '2027-03-07')],
    ['체크아웃 날짜를 선택해 주세요.', () => fill('체크아웃', '20270310')],
    ['체크인 날짜는 오늘 이후여야 합니다.', () => fill('체크인', '2027-03-08')],
  ];
  for (const [message, mend] of steps) {
    expect(submit()).toBeNull();
    await closeAlert(message);
    mend();
  }
  fireEvent.keyDown(screen.getByRole('tab', { name: '숙소', selected: true }), {
    key: 'ArrowLeft',
  });
  expect(submit()).toEqual({
    destination: '강원 강릉',
    guests: '2',
    checkIn: '2027-03-08',
    checkOut: '2027-03-10',
    type: 'OFFICE',
  });

  fill('체크아웃', '2027-03-08');
  expect(submit()).toBeNull();
  await closeAlert('체크아웃은 체크인 이후 날짜여야 합니다.');
});

test('the party starts at 0 and stops at 99', () => {
  expect(screen.getByLabelText('인원')).toHaveValue(0);
  fill('인원', '100');
  expect(screen.getByLabelText('인원')).toHaveValue(99);
});

test('moving check-in onto check-out clears check-out', () => {
  fill('체크아웃', '2027-03-12');
  fill('체크인', '2027-03-11');
  expect(screen.getByLabelText('체크아웃')).toHaveValue('2027-03-12');
  fill('체크인', '2027-03-12');
  expect(screen.getByLabelText('체크아웃')).toHaveValue('');
});

test('the picker opens on 강원, picks a city, and resets to a party of 1', async () => {
  fill('체크인', '2027-03-11');
  press(/여행지/);
  const picker = within(await screen.findByRole('dialog'));
  const chosen = () => picker.getAllByRole('button', { pressed: true }).map((b) => b.textContent);
  expect(chosen()).toEqual(['강원', '전체']);

  fireEvent.click(picker.getByText('제주'));
  fireEvent.click(picker.getByText('서귀포시'));
  expect(screen.getByRole('search')).toHaveFormValues({ destination: '제주 서귀포시' });

  fireEvent.click(picker.getByText('초기화'));
  expect(screen.getByText('지역을 선택하세요')).toBeInTheDocument();
  expect(screen.getByLabelText('인원')).toHaveValue(1);
  expect(screen.getByLabelText('체크인')).toHaveValue('');
});
