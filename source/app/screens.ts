// All that needs React, which loads while the terminal answers its questions.
export { App } from './app.tsx';
export { renderFrames } from './frames.ts';
export { loadRoute } from './router.tsx';
