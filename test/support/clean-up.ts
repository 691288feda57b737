export { removeTemporaryFolders as teardown } from './program.ts';
