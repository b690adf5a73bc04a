import AutoComplete, { type AutoCompleteProps } from 'antd/es/auto-complete';
import type { ReactNode } from 'react';

type SuggestingInputProps = AutoCompleteProps & { names: readonly string[] };

/** Free text, with the known names that contain it on offer. */
export function SuggestingInput({ names, ...control }: SuggestingInputProps): ReactNode {
  const options = names.map((value) => ({ value }));
  return <AutoComplete {...control} options={options} showSearch={{ filterOption: true }} />;
}
