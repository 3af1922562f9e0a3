import { useMemo, useState } from "preact/hooks";

/**
 * State that belongs to a cause, such as a refusal to its position. It ends when the cause changes,
 * and does not come back if the same cause does.
 */
export function useStateFor<T>(cause: unknown): [T | undefined, (value?: T) => void] {
  const spell = useMemo(() => ({}), [cause]);
  const [held, setHeld] = useState<{ spell: object; value: T | undefined }>();
  return [held?.spell === spell ? held.value : undefined, (value) => setHeld({ spell, value })];
}
