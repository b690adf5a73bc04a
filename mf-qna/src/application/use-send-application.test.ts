import { readTeamSize } from './use-send-application';

test.each([
  ['', undefined],
  [' 20 ', 20],
  ['２０명', 20],
  ['1,200 명', 1200],
  ['10~20', NaN],
])('a team size typed as %j is %s', (typed, size) => {
  expect(readTeamSize(typed)).toBe(size);
});
