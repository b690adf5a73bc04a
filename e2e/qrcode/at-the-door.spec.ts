import { createOnSale } from '../../api/src/catalog/console/editing.fixture';
import {
  answer,
  fill,
  invitationLink,
  logInByForm,
  mailedLink,
  newEmail,
  press,
} from '../account/steps';
import { payInWindow } from '../bookings/bookings';
import { goToConfirmation } from '../browse/booking-steps';
import { choose } from '../support/controls';
import { expect, inDays, open, test } from '../support/fixtures';
import { PASSWORD } from '../support/site';
import { reloadOffline, untilKept } from './offline';

const PHONE = { viewport: { width: 360, height: 740 } };
const NAME = '문 앞까지 가는 워케이션';
const HOST_PHONE = '010-4321-8765';

/** A new host, whose package has one room and a restaurant. */
async function openHouse(site) {
  const email = newEmail();
  const token = new URL(await invitationLink(site, email)).searchParams.get('token');
  await site.anonymous.ok('POST /api/auth/invitation', { body: { token, userPwd: PASSWORD } });
  const client = await site.as(email);
  const { id, content } = await createOnSale(client, {
    name: NAME,
    businesses: [
      {
        category: 'ACCOMMODATION',
        name: '파도 호텔',
        options: [{ name: '더블', price: 90_000, capacity: 2, defaultRooms: 1 }],
      },
      { category: 'RESTAURANT', name: '파도 식당', options: [{ name: '조식', price: 12_000 }] },
    ],
  });
  const retire = () => client.ok('POST /api/console/packages/{id}/retire', { params: { id } });
  return { email, id, retire, optionIds: content.businesses.map(({ options }) => options[0].id) };
}

let house;
// Other tests take the newest package on sale for one of the demo's.
test.afterEach(() => house.retire());

async function hire({ host, pageAs, site }, name, post) {
  const email = newEmail();
  await open(host, '/console/staff');
  await press(host, '직원 초대');
  await fill(host, { 이름: name, 이메일: email });
  await choose(host, '패키지', NAME);
  await choose(host, '맡을 일', post);
  await press(host, '초대 메일 보내기');

  const page = await pageAs(null, PHONE);
  await open(page, await mailedLink(site, email, /현장 직원/));
  await fill(page, { 비밀번호: PASSWORD, '비밀번호 확인': PASSWORD });
  await press(page, '초대 수락');
  await answer(page, '현장 직원으로 등록되었습니다.');
  await logInByForm(page, email, PASSWORD);
  await expect(page.getByRole('heading', { name: '프런트 데스크' })).toBeVisible();
  return page;
}

async function scan(desk, mode, code) {
  await choose(desk, '스캔하면', mode);
  await desk.keyboard.type(`${code}\n`);
}

test('a guest asks, books instantly and pays, and staff scan the pass that opened offline', async ({
  site,
  pageAs,
}) => {
  test.slow();
  house = await openHouse(site);
  const host = await pageAs(house.email);
  const guest = await pageAs(await site.newMember('예시 여행자'), PHONE);

  await test.step('the host confirms a phone and turns on instant booking', async () => {
    await open(host, '/console/dashboard');
    await host.getByRole('link', { name: '번호 인증하기' }).click();
    await press(host, '번호 인증');
    await host.getByRole('textbox', { name: '휴대폰 번호' }).fill(HOST_PHONE);
    await press(host, '인증번호 받기');
    const [code] = /\d{6}/.exec(await site.messageTo(HOST_PHONE, /인증번호/));
    await fill(host, { 인증번호: code === '000000' ? '111111' : '000000' });
    await press(host, '확인');
    await expect(host.getByText('인증번호가 맞지 않습니다.')).toBeVisible();
    await fill(host, { 인증번호: code });
    await press(host, '확인');
    await expect(host.getByRole('switch', { name: '예약·결제 휴대폰 알림' })).toBeChecked();

    await open(host, `/console/packages/${house.id}`);
    await host.getByRole('switch', { name: '바로 예약' }).click();
    await choose(host, '체크인 시각', '16:00');
    await press(host, '저장');
    await expect(host.getByText('저장했습니다')).toBeVisible();
  });

  await test.step('the guest asks, and the host answers', async () => {
    await open(guest, `/packages/${house.id}`);
    await guest.getByRole('link', { name: '호스트에게 문의' }).click();
    await choose(guest, '문의 유형', '숙소·시설');
    await fill(guest, { 제목: '주차할 수 있나요?', 내용: '차가 한 대 있습니다.' });
    await press(guest, '등록');
    await answer(guest, '1:1문의 등록이 완료되었습니다.');

    await open(host, /http\S+/.exec(await site.messageTo(HOST_PHONE, /새 문의/))[0]);
    await fill(host, { '답변 내용': '마당에 세우시면 됩니다.' });
    await press(host, '답변 등록');
    await expect(host.getByText('답변을 저장하고')).toBeVisible();
    await guest.getByRole('link', { name: '주차할 수 있나요?' }).click();
    await expect(guest.getByRole('heading', { name: '호스트의 답변' })).toBeVisible();
  });

  await test.step('the guest books and pays, and the host’s phone hears of it', async () => {
    const options = house.optionIds.map((id) => `${id}x1`).join('_');
    await open(
      guest,
      `/packages/${house.id}?${new URLSearchParams({ guests: 2, checkIn: inDays(0), checkOut: inDays(2), options })}`,
    );
    await goToConfirmation(guest);
    await fill(guest, { '휴대폰 번호': '010-2222-3333', '요청 사항': '밤늦게 도착합니다.' });
    await guest.getByLabel('도착 예정 시각').selectOption('22:30');
    await guest.getByRole('checkbox', { name: '전체 동의' }).check();
    await press(guest, '예약하고 결제하기');
    await expect(guest.getByText(/\(\d+분 남음\)/)).toBeVisible();
    await payInWindow(guest);
    await guest.getByRole('link', { name: '예약 상세 보기' }).click();
    await expect(guest.getByText('16:00부터')).toBeVisible();

    await open(host, /http\S+/.exec(await site.messageTo(HOST_PHONE, /예약이 확정/))[0]);
    for (const told of ['010-2222-3333', '22:30', '밤늦게 도착합니다.'])
      await expect(host.getByText(told, { exact: true })).toBeVisible();
  });

  await test.step('the pass opens again with no network', async () => {
    await guest.getByRole('link', { name: 'QR 패스' }).click();
    await untilKept(guest);
    await reloadOffline(guest);
    await expect(guest.getByRole('img', { name: '예약 QR 코드' })).toBeVisible();
    await expect(guest.getByText('강원 양양군 가상로 1')).toBeVisible();
    await expect(guest.getByText('연결이 끊겨')).toBeVisible();
    await expect(guest.getByText(/확인한 내용/)).toBeVisible();
    await expect(guest.getByRole('main')).not.toContainText(/예시 여행자|2222|밤늦게/);
  });

  const code = guest.url().split('/').at(-1);
  const cast = { host, pageAs, site };

  await test.step('the part-timer checks them in', async () => {
    const desk = await hire(cast, '예시 아르바이트', '프런트 직원 (패키지 전체)');
    await scan(desk, '바로 체크인', code);
    await expect(desk.getByText('예시 여행자 님 체크인을 기록했습니다.')).toBeVisible();
    await expect(desk.getByRole('group', { name: '더블' })).toContainText('예시 아르바이트');
    await expect(desk.getByRole('main')).not.toContainText(/\d원/);
  });

  await test.step('the restaurant redeems a meal, is refused the room, and is then removed', async () => {
    const restaurant = await hire(cast, '예시 식당', '파도 식당 (식당만)');
    await scan(restaurant, '바로 체크인', code);
    await expect(restaurant.getByText('객실은 맡은 업체의 상품이 아니어서')).toBeVisible();
    await expect(restaurant.getByRole('group', { name: '더블' })).toHaveCount(0);
    await press(restaurant, '사용 처리');
    await expect(restaurant.getByText('조식 1개 사용을 기록했습니다.')).toBeVisible();

    await open(host, '/console/staff');
    await press(host, '예시 식당 내보내기');
    await answer(host, '예시 식당님을 내보낼까요?');
    await expect(host.getByText('내보냄')).toBeVisible();
    await scan(restaurant, '예약 보기', code);
    await expect(restaurant.getByText('권한이 없습니다').first()).toBeVisible();
  });

  await guest.context().setOffline(false);
  await expect(guest.getByText('사용수량')).toBeVisible();
});

test('on a phone, a host blocks the last room, and one press gives it back to a guest who transfers', async ({
  site,
  pageAs,
}) => {
  house = await openHouse(site);
  const [client, params] = [await site.as(house.email), { id: house.id }];
  const { version, content } = await client.ok('GET /api/console/packages/{id}', { params });
  await client.ok('PUT /api/console/packages/{id}', {
    params,
    body: { version, content: { ...content, instantBooking: true } },
  });

  const host = await pageAs(house.email, PHONE);
  await open(host, '/console/calendar');
  const nights = host
    .getByRole('region', { name: '더블' })
    .getByRole('button', { name: /실 남음|마감/ });
  await nights.nth(3).click();
  await fill(host, { 이름: '예시 전화 손님', 메모: '현장 결제' });
  await press(host, '막기');
  await expect(nights.nth(3)).toHaveText('마감');

  const guest = await pageAs(await site.newMember('예시 여행자'), PHONE);
  const stay = {
    package: house.id,
    guests: 2,
    checkIn: inDays(3),
    checkOut: inDays(4),
    options: `${house.optionIds[0]}x1`,
    total: 90_000,
  };
  await open(guest, `/packages/confirm?${new URLSearchParams(stay)}`);
  await guest.getByRole('checkbox', { name: '전체 동의' }).check();
  await press(guest, '예약하고 결제하기');
  await answer(guest, /매진되었습니다/);

  await press(host, '예시 전화 손님 풀기');
  await expect(nights.nth(3)).toHaveText('1');
  await press(guest, '예약하고 결제하기');
  await expect(guest.getByRole('button', { name: '계좌이체로 결제' })).toBeVisible();
  await expect(guest.getByText('입금자명')).toHaveCount(0);
  await press(guest, '계좌이체로 결제');
  await expect(guest.getByText('입금자명')).toBeVisible();
  await expect(guest.getByText(/\(2[34]시간.*남음\)/)).toBeVisible();

  await host.reload();
  await host.getByRole('link', { name: /^예시 여행자, .+ 결제대기$/ }).click();
  await expect(host.getByText('계좌이체 선택')).toBeVisible();
});
