import { useQuery } from '@tanstack/react-query';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { Link } from '@workation/shared/host';
import { ApiError } from '../client';
import { defineRoutes } from '../remote/define-routes';
import { renderRemote } from '../testing/render-remote';
import { RowOutcome } from './row-outcome';
import { useHeldRows } from './use-held-rows';

let waiting;
let work;

function Queue() {
  const query = useQuery({ queryKey: ['queue'], queryFn: async () => structuredClone(waiting) });
  const held = useHeldRows(query.data);
  const handle = (row) =>
    held
      .handle(row, () => work(row))
      .catch(() => undefined)
      .then(() => query.refetch());
  return (
    <>
      <Link to="?view=other">다른 보기</Link>
      <output>{query.data?.map(({ id, note = '' }) => id + note).join('')}</output>
      {held.rows.map((row) => (
        <p key={row.id} data-testid="row">
          {held.outcomeOf(row) ? (
            <RowOutcome {...held.outcomeOf(row)} />
          ) : (
            <button onClick={() => handle(row)}>{row.id}</button>
          )}
        </p>
      ))}
    </>
  );
}

const remove = ({ id }) => (waiting = waiting.filter((row) => row.id !== id));
const shown = () => screen.getAllByTestId('row').map((row) => row.textContent);

async function press(id, listedAfterwards) {
  await act(async () => fireEvent.click(screen.getByText(id, { selector: 'button' })));
  await waitFor(() => expect(screen.getByRole('status').textContent).toBe(listedAfterwards));
}

beforeEach(async () => {
  waiting = ['가', '나', '다'].map((id) => ({ id }));
  work = async (row) => remove(row) && { label: `${row.id} 완료` };
  const routes = defineRoutes('sample', [{ path: '/', page: async () => ({ default: Queue }) }]);
  await renderRemote(routes, { path: '/' });
  await screen.findByText('가나다');
});

test('handled rows keep their places and show their results, until the next navigation', async () => {
  await press('나', '가다');
  waiting.push({ id: '라' });
  await press('가', '다라');
  expect(shown()).toEqual(['가 완료', '나 완료', '다', '라']);

  fireEvent.click(screen.getByText('다른 보기'));
  await waitFor(() => expect(shown()).toEqual(['다', '라']));
});

test('a row that the server still lists can be acted on again', async () => {
  work = async () => {
    waiting[0].note = '*';
    return { label: '기록함' };
  };
  await press('가', '가*나다');
  expect(shown()).toEqual(['가', '나', '다']);

  work = async () => remove({ id: '가' }) && remove({ id: '나' }) && { label: '완료' };
  await press('나', '다');
  expect(shown()).toEqual(['다', '완료']);
});

test.each([
  ['a lost reply leaves the row its button', 0, '가'],
  ['a row that someone else handled says so', 409, '이미 처리됨'],
])('%s', async (_, status, first) => {
  work = (row) => remove(row) && Promise.reject(new ApiError(status, ''));
  await press('가', '나다');
  expect(shown()).toEqual([first, '나', '다']);
});
