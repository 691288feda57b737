import { onTestFinished } from 'vitest';
import { mount } from './arcade.ts';

/** Mounts the app for one test. */
export async function show(name, values, options) {
  const screen = await mount(name, values, options);
  onTestFinished(screen.unmount);
  return screen;
}
