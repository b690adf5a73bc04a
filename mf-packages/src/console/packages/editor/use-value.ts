import { useFormInstance, useWatch } from '@workation/shared/forms/form';

/**
 * The form's value at a path from its root, or with none, all of it. `useWatch` alone gives nothing
 * on the first render and trails a change, so it only asks for the next render.
 */
export function useValue<Value>(...path: (string | number)[]): Value {
  const form = useFormInstance();
  useWatch(path, { form, preserve: true });
  return form.getFieldValue(path) as Value;
}
