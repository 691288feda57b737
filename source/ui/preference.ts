import { type Preference, preferred } from '../core/records.ts';
import { useArcade } from './context.ts';

export function usePreference<Choice extends string>(
  preference: Preference<Choice>,
): [choice: Choice, choose: (choice: Choice) => void] {
  const { records } = useArcade();
  const settings = records.settings();
  return [
    preferred(settings, preference),
    (choice) => records.changeSettings({ preferences: { [preference.name]: choice } }),
  ];
}
