import { fireEvent, render, screen } from '@testing-library/react';
import { DayPicker } from './day-picker';

function type(text, props) {
  const onChange = jest.fn();
  render(<DayPicker aria-label="날짜" value="" onChange={onChange} {...props} />);
  const input = screen.getByLabelText('날짜');
  fireEvent.click(input);
  fireEvent.focus(input);
  fireEvent.change(input, { target: { value: text } });
  return { input, onChange };
}

test('a typed day is given on leaving the field, ahead of the click that left it', () => {
  const { input, onChange } = type('2027.06.03');
  fireEvent.blur(input);
  expect(onChange.mock.calls).toEqual([['2027-06-03']]);
});

test('a day that was given up with Escape is not', () => {
  const { input, onChange } = type('2027-06-03', { value: '2027-05-05' });
  fireEvent.keyDown(input, { key: 'Escape' });
  fireEvent.blur(input);
  expect(onChange).not.toHaveBeenCalled();
});

test('nor is one outside the range', () => {
  const { input, onChange } = type('2027-06-03', { max: '2027-06-02' });
  fireEvent.blur(input);
  expect(onChange).not.toHaveBeenCalled();
});
