import { itemAt } from '../../core/lists.ts';
import type { SettingSample } from '../../ui/entry.ts';
import { wheelPicture } from './wheel-art.ts';
import { WHEELS } from './wheels.ts';

const LANDING = 8;

export const sample: SettingSample = ({ settings, size, theme, progress }) => {
  const pockets = WHEELS.european;
  const ball = LANDING - 2 * pockets.length * (1 - progress) ** 2;
  const across = 2 * Math.min(size.columns >> 1, size.rows);
  return [
    wheelPicture(theme, pockets, across, ball, progress < 1 ? '' : itemAt(pockets, LANDING)),
    settings.reducedMotion ? 'The ball lands at once.' : 'The ball rolls, then lands.',
  ];
};
